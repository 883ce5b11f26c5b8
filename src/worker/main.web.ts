import { serve } from "./jobs";

addEventListener("message", ({ data }) => serve(data, (reply) => postMessage(reply)));
