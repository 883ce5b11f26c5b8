// Playwright drives only its own builds of Firefox and WebKit. These drivers speak to the stock ones.
import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import { copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, connect, createServer } from "node:net";
import { dirname, join } from "node:path";
import { eventually } from "../support/eventually";
import { type Desktop, START_MS } from "./desktop";

export interface Driver {
  readonly version: string;
  /** The browser prints with margins of its own, whatever the page asks for. */
  readonly imposesMargins: boolean;
  open(address: string): Promise<unknown>;
  /** Runs the body of a function in the page. */
  evaluate(script: string): Promise<unknown>;
  /** Prints the page on A4 paper into a PDF file. */
  print(path: string): Promise<void>;
}

/** Firefox takes WebDriver's commands over Marionette, in which each message is its length, a colon and JSON. */
async function connectMarionette(port: number) {
  const socket = connect(port, "127.0.0.1").unref();
  const messages = new EventEmitter();
  let received = Buffer.alloc(0);
  socket.on("error", () => socket.destroy());
  socket.on("data", (chunk) => {
    received = Buffer.concat([received, chunk]);
    const start = received.indexOf(":") + 1;
    if (start === 0 || received.length < start + Number.parseInt(received.toString("utf8", 0, start), 10)) return;
    messages.emit("message", JSON.parse(received.toString("utf8", start)));
    received = Buffer.alloc(0);
  });
  const next = async () => (await once(messages, "message", { signal: AbortSignal.timeout(START_MS) }))[0];
  await next();
  return async (command: string, parameters = {}) => {
    const message = JSON.stringify([0, 0, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(message)}:${message}`);
    const [, , error, result] = await next();
    assert.ok(!error, error?.message);
    return "value" in result ? result.value : result;
  };
}

export async function startFirefox(desktop: Desktop): Promise<Driver> {
  const preferences = {
    "marionette.port": 0,
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.http_port": desktop.proxyPort,
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.ssl_port": desktop.proxyPort,
    "network.proxy.failover_direct": false,
    "network.proxy.allow_bypass": false,
    "network.dns.disabled": true,
    "network.connectivity-service.enabled": false,
  };
  const lines = Object.entries(preferences).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`);
  const profile = dirname(desktop.write("firefox/user.js", lines.join("\n")));
  desktop.start("firefox-esr", ["--marionette", "--no-remote", "--profile", profile]);
  const port = await eventually(
    () => /\d+/.exec(readFileSync(join(profile, "MarionetteActivePort"), "utf8"))[0],
    START_MS,
  );
  const send = await connectMarionette(Number(port));
  const { capabilities } = await send("NewSession", { unhandledPromptBehavior: "accept" });
  return {
    version: capabilities.browserVersion,
    imposesMargins: false,
    open: (url) => send("Navigate", { url }),
    evaluate: (script) => send("ExecuteScript", { script, args: [] }),
    print: async (path) => writeFileSync(path, await send("Print", { page: { width: 21, height: 29.7 } }), "base64"),
  };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

export async function startWebKit(desktop: Desktop): Promise<Driver> {
  const port = await freePort();
  desktop.start("WebKitWebDriver", [`--port=${port}`], {
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    GTK_PRINT_BACKENDS: "file",
  });
  const send = async (path: string, body?: object) => {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, {
      ...(body && { method: "POST", body: JSON.stringify(body) }),
      signal: AbortSignal.timeout(START_MS),
    });
    const { value } = await response.json();
    assert.ok(response.ok, value?.message);
    return value;
  };
  await eventually(() => send("status"), START_MS);
  const proxy = `127.0.0.1:${desktop.proxyPort}`;
  const { sessionId, capabilities } = await send("session", {
    capabilities: {
      alwaysMatch: {
        unhandledPromptBehavior: "accept",
        proxy: { proxyType: "manual", httpProxy: proxy, sslProxy: proxy, noProxy: ["127.0.0.1"] },
      },
    },
  });
  const session = `session/${sessionId}`;
  return {
    version: capabilities.browserVersion,
    imposesMargins: true,
    open: (url) => send(`${session}/url`, { url }),
    evaluate: (script) => send(`${session}/execute/sync`, { script, args: [] }),
    // This driver has no command to print, so the keyboard answers GTK's dialog, whose only printer is a file.
    async print(path) {
      await desktop.press("ctrl+p");
      await desktop.xdotool("search", "--sync", "--onlyvisible", "--name", "^Print$", "windowactivate", "--sync");
      await desktop.press("Tab space alt+p");
      const output = join(desktop.home, "output.pdf");
      await eventually(() => assert.ok(readFileSync(output).includes("%%EOF")));
      copyFileSync(output, path);
      rmSync(output);
    },
  };
}
