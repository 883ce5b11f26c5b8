import { parentPort } from "node:worker_threads";
import { serve } from "./jobs";

parentPort?.on("message", (request) => serve(request, (reply) => parentPort?.postMessage(reply)));
