// Package docs is the manual. Its tests hold the pages to the product: their links, the files that they
// quote, the JSON, the errors and the import directions. Those of cmd/jutsu run the commands that the
// pages show.
package docs
