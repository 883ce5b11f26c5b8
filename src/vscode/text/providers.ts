export { registerTextEditor as registerProviders } from "./register";
