// Package browser holds the tests of the browser app, which drive Chromium
// against the real server. With ARENA_SCREENSHOTS set to a folder, they also
// save a picture of every screen there, at both sizes and in both themes.
package browser
