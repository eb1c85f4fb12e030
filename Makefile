VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo unknown)
REVISION ?= $(shell git rev-parse --short HEAD 2>/dev/null || echo unknown)
BINDIR ?= $(or $(shell go env GOBIN),$(shell go env GOPATH)/bin)
DIST ?= dist
PLATFORMS ?= linux-amd64 linux-arm64 linux-ppc64le linux-s390x darwin-amd64 darwin-arm64
ADDRESS ?= 127.0.0.1:9874

BUILD = go build -ldflags '-s -w -X main.version=$(VERSION) -X main.revision=$(REVISION)'
BUNDLE = README.md CHANGELOG.md LICENSE docs examples deploy alerts/runbooks $(wildcard alerts/*.yaml dashboards/*.json dashboards/*.yaml)
ARCHIVES = $(PLATFORMS:%=$(DIST)/fleetdrift-$(VERSION)-%.tar.gz)
# Helm needs a semantic version, which an untagged commit does not have.
CHART_VERSION = $(or $(shell echo '$(VERSION)' | sed -nE 's/^v?([0-9]+\.[0-9]+\.[0-9]+([-+].*)?)$$/\1/p'),0.0.0-g$(REVISION))
CHART = $(DIST)/fleetdrift-$(CHART_VERSION).tgz
LINUX = $(filter linux-%,$(PLATFORMS))
ENVTEST = KUBEBUILDER_ASSETS=$$(tools/envtest-assets) && export KUBEBUILDER_ASSETS &&

# Static and reproducible. Tests use the same settings, and so the same build cache.
# Binaries are stripped, so making debug information would only slow the compiler.
export CGO_ENABLED = 0
export GOFLAGS := $(shell go env GOFLAGS) -trimpath -gcflags=all=-dwarf=false
# `make lint` runs all of go vet, so go test need not run a part of it.
TEST = $(ENVTEST) go test -vet=off

.PHONY: help warm build install run test test-race test-e2e lint generate golden vulncheck dist image bench clean FORCE
.SECONDARY:

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z0-9-]+:.*## / { printf "  %-10s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

build: ## Write bin/fleetdrift
	$(BUILD) -o bin/fleetdrift ./cmd/exporter

install: ## Install fleetdrift where Go installs programs, or in BINDIR
	$(BUILD) -o "$(BINDIR)/fleetdrift" ./cmd/exporter

run: build ## Serve the example fleet and its incidents
	@echo "Findings: http://$(ADDRESS)/   Metrics: http://$(ADDRESS)/metrics   Stop with Ctrl-C."
	@bin/fleetdrift serve --from examples/fleet --from examples/incidents --at 2026-03-10T12:00:00Z --web.listen-address $(ADDRESS) --log.level warn

test: ## Run the tests, some on a real API server, which it fetches
	$(TEST) -p 2 ./...

test-race: ## Run the tests of churn, restarts and changing inputs on a binary with the race detector; needs a C compiler
	export FLEETDRIFT_RACE=1 && $(TEST) -count 1 -run 'Churn|HalfSynced|Restarts|CRDComes|Templates' ./test/faults

test-e2e: ## Run the end-to-end tests; needs prometheus, promtool, alertmanager and chromium
	$(TEST) -count 1 -tags e2e ./test/e2e

warm: ## Compile the linter and the binary for test-race ahead of time
	tools/golangci-lint version
	CGO_ENABLED=1 go build -race '-gcflags=all=-l -dwarf=false' -o /dev/null ./cmd/exporter

lint: ## Run go vet, golangci-lint and helm lint
	go vet -tags e2e ./...
	tools/golangci-lint run
	tools/helm lint --strict --quiet deploy/chart

generate: ## Rewrite the rules, dashboards, overlays, policies, schemas and reference
	go run ./tools/generate

golden: ## Rewrite the golden /metrics page that the tests compare with
	go test ./test/cli -run Golden -update

vulncheck: ## Look for known vulnerabilities
	go run golang.org/x/vuln/cmd/govulncheck@v1.11.0 ./cmd/exporter

dist: $(ARCHIVES) $(CHART) ## Write release archives, the Helm chart and their checksums to dist/
	cd $(DIST) && $(if $(shell command -v sha256sum),sha256sum,shasum -a 256) $(notdir $^) > checksums.txt

image: $(LINUX:%=$(DIST)/%/fleetdrift) ## Write an OCI image layout to dist/image, and push it if IMAGE names a place
	rm -rf $(DIST)/image
	go run ./tools/image -push '$(IMAGE)' $(DIST)/image $(VERSION) $(foreach p,$(LINUX),$(p:linux-%=%)=$(DIST)/$(p)/fleetdrift)

bench: build ## Measure beside kube-state-metrics, on Linux; ARGS=--help lists the variants, such as --whole
	GOBIN=$(CURDIR)/bin go install k8s.io/kube-state-metrics/v2@v2.20.0
	$(ENVTEST) go run ./tools/bench $(ARGS)

clean: ## Remove what was built
	rm -rf bin dist

$(CHART): FORCE
	tools/helm package deploy/chart --destination $(DIST) --version $(CHART_VERSION) --app-version $(VERSION)

$(DIST)/%/fleetdrift: FORCE
	GOOS=$(word 1,$(subst -, ,$*)) GOARCH=$(word 2,$(subst -, ,$*)) $(BUILD) -o $@ ./cmd/exporter

$(DIST)/fleetdrift-$(VERSION)-%.tar.gz: $(DIST)/%/fleetdrift
	rm -rf $(DIST)/stage && mkdir -p $(DIST)/stage/$(@F:.tar.gz=)
	tar -cf - $(BUNDLE) | tar -xf - -C $(DIST)/stage/$(@F:.tar.gz=)
	cp $< $(DIST)/stage/$(@F:.tar.gz=)/
	tar -czf $@ -C $(DIST)/stage $(@F:.tar.gz=)
	rm -rf $(DIST)/stage
