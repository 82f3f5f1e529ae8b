// `book serve` on a book of the test's own, as its author sees it.
/* global document, scrollTo, scrollY */
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { it } from "node:test";
import { inBrowser, watch } from "./harness.mjs";
import { tool } from "./site.mjs";

const patience = { timeout: 240_000 };

/**
 * The status of a request whose path and host are sent as they are given.
 * @param {string} root
 * @param {string} path
 * @param {string} [host]
 */
async function statusOf(root, path, host = "localhost") {
  const [response] = await once(get(root, { path, headers: { host } }), "response");
  response.resume();
  return response.statusCode;
}

inBrowser("serve", () => {
  it("reloads in place, shows errors, and serves only the site", async (t) => {
    const book = mkdtempSync(join(tmpdir(), "attention-book-"));
    mkdirSync(join(book, "chapters/01-x"), { recursive: true });
    const opening = `# X\n\n${"Line.\n\n".repeat(200)}`;
    /** @param {string} text */
    const save = (text) =>
      writeFileSync(join(book, "chapters/01-x/chapter.md"), `${opening}${text}\n`);
    save("First.");

    const server = spawn(tool, ["-C", book, "serve", "--port", "0"]);
    t.after(async () => {
      server.kill();
      await once(server, "exit");
      rmSync(book, { recursive: true, maxRetries: 5 });
    });
    const root = String((await once(server.stdout, "data"))[0]).trim();
    assert.match(root, /^http:\/\/127\.0\.0\.1:\d+\/$/);

    const { page } = await watch(t, "x.html", { root });
    await page.getByText("First.").waitFor(patience);
    await page.waitForLoadState();
    await page.evaluate(async () => {
      await document.fonts.ready;
      scrollTo({ top: 3000, behavior: "instant" });
    });

    save("<b>@fig-none");
    await page.getByRole("alert").filter({ hasText: "chapter.md:403:" }).waitFor(patience);
    save("Second.");
    await page.getByText("Second.").waitFor(patience);
    await page.waitForFunction(() => Math.abs(scrollY - 3000) < 2);
    assert.equal(await page.getByRole("alert").count(), 0);

    symlinkSync(join(book, "chapters"), join(book, "build/html/out"));
    assert.equal(await statusOf(root, "/api/"), 200);
    assert.equal(await statusOf(root, "/", "example.org"), 403);
    for (const path of ["/../build.ninja", "/%2e%2e/build.ninja", "/out/01-x/chapter.md"]) {
      assert.equal(await statusOf(root, path), 404, path);
    }
  });
});
