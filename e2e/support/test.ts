// Every test gets a running server, and fails if the page complains or calls a third party.
import { test as base, expect } from "@playwright/test";
import { serve } from "./binary";

export { expect };

/** Warnings of no fault. The last is what Chromium says when a room is left while it connects. */
const NOTICES = /by Playwright|willReadFrequently|closed before the connection is established/;

export const test = base.extend<{ complaints: string[] }, { arcade: string }>({
  arcade: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern
    async ({}, use) => {
      const server = await serve();
      await use(server.url);
      await server.stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ arcade }, use) => use(arcade),
  /** A test that expects complaints checks them, and then empties the list. */
  complaints: [
    async ({ context }, use) => {
      const complaints: string[] = [];
      context.on("console", (message) => {
        const isOurs = !NOTICES.test(message.text());
        if (isOurs && ["warning", "error"].includes(message.type()))
          complaints.push(message.text());
      });
      context.on("weberror", (error) => complaints.push(String(error.error())));
      context.on("request", (request) => {
        const { protocol, hostname } = new URL(request.url());
        if (protocol.startsWith("http") && !/^(127\.|localhost$)/.test(hostname)) {
          complaints.push(`request to ${request.url()}`);
        }
      });
      await use(complaints);
      expect(complaints).toEqual([]);
    },
    { auto: true },
  ],
});
