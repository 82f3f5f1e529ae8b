// The two zips: the programs that a page offers, and the exported site. These need no browser.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, existsSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { checkout, pages, scratch, site, tool } from "./site.mjs";

/**
 * @param {string} cwd
 * @param {string[]} words
 */
const cmake = (cwd, ...words) => execFileSync("cmake", words, { cwd, encoding: "utf8" });

test("programs.zip is a project that holds each page's program", async (t) => {
  const folder = scratch(t);
  const project = join(folder, "programs");
  const archive = "programs.zip"; // In the C locale, CMake can't open a path with an accent.
  copyFileSync(join(site, "downloads", archive), join(folder, archive));
  cmake(folder, "-E", "tar", "xf", archive);
  const files = cmake(folder, "-E", "tar", "tf", archive).split("\n");
  assert.deepEqual(
    files.filter((file) => /\/(exercises\/|chapter\.md|expected\.txt)/.test(file)),
    [],
  );

  const offered = pages
    .map((page) => page.replace(/\.html$/, ""))
    .filter((name) => existsSync(join(site, `downloads/${name}.cpp`)));
  assert.ok(offered.includes("toy-predictor"));
  for (const name of offered) {
    const packed = files.find(
      (file) => file.includes("/chapters/") && file.endsWith(`/${name}.cpp`),
    );
    assert.ok(packed, `${name}.cpp is in the zip`);
    assert.equal(
      readFileSync(join(folder, packed), "utf8"),
      readFileSync(join(site, `downloads/${name}.cpp`), "utf8"),
    );
  }
  cmake(
    project,
    "-B",
    "build",
    "-GNinja",
    "-DCMAKE_BUILD_TYPE=Debug",
    "-DCMAKE_DISABLE_FIND_PACKAGE_Catch2=ON",
    "--no-warn-unused-cli",
  );

  // Ninja's name for what is made from a source. Compiling it shows that no header is missing.
  const source = join(realpathSync(project), "chapters/04-toy-predictor/toy-predictor.cpp");
  cmake(project, "--build", "build", "--target", `${source}^`);

  const skip =
    !process.env.BOOK_COMPILE_DOWNLOAD &&
    "it compiles the library again; set BOOK_COMPILE_DOWNLOAD";
  await t.test("which compiles and runs", { skip }, () => {
    cmake(project, "--build", "build");
    // The library is unoptimised here, to save time, which makes it too slow to train with.
    assert.match(cmake(project, "--build", "build", "--target", "run-toy-predictor"), /✓/);
  });
});

test("export site writes the site, and the same bytes in any time zone", (t) => {
  const cwd = scratch(t);
  for (const TZ of ["UTC", "JST-9"]) {
    const words = ["-C", checkout, "export", "site", "--out", `${TZ}.zip`];
    execFileSync(tool, words, { cwd, env: { ...process.env, TZ } });
  }
  assert.ok(readFileSync(join(cwd, "UTC.zip")).equals(readFileSync(join(cwd, "JST-9.zip"))));
  cmake(cwd, "-E", "tar", "xf", "UTC.zip");
  for (const file of [...pages, "assets/licences.txt", "search/api.js", "downloads/programs.zip"]) {
    assert.ok(readFileSync(join(cwd, "site", file)).equals(readFileSync(join(site, file))), file);
  }
});

test("export site won't write over a file that is no zip, or into the site", (t) => {
  const notes = join(scratch(t), "notes.md");
  writeFileSync(notes, "mine");
  for (const out of [notes, join(site, "site.zip")]) {
    const { status, stderr } = spawnSync(tool, ["-C", checkout, "export", "site", "--out", out]);
    assert.equal(status, 1);
    assert.match(String(stderr), /; give --out/);
  }
  assert.equal(readFileSync(notes, "utf8"), "mine");
});
