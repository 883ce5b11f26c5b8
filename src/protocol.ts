// biome-ignore lint/style/noRestrictedImports: this file goes once its last importer has moved
export * from "./messages/grid";
