package main

import (
	"fmt"
	"runtime"
)

// The Makefile sets these.
var (
	version  = "unknown"
	revision = "unknown"
)

func buildDescription() string {
	return fmt.Sprintf("fleetdrift %s (revision %s, %s, %s/%s)", version, revision, runtime.Version(), runtime.GOOS, runtime.GOARCH)
}
