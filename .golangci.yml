version: "2"

run:
  build-tags: [e2e]

linters:
  default: standard
  enable:
    - bodyclose
    - containedctx
    - copyloopvar
    - depguard
    - errorlint
    - forcetypeassert
    - gocognit
    - gocritic
    - gosec
    - intrange
    - misspell
    - modernize
    - nilerr
    - nilnil
    - noctx
    - nolintlint
    - revive
    - testifylint
    - unconvert
    - unparam
    - usestdlibvars
    - wastedassign
  settings:
    depguard:
      rules:
        checks-are-pure:
          files: ["**/collectors/**", "**/internal/check/**", "!$test"]
          deny:
            - {pkg: k8s.io/client-go, desc: a check reads its snapshot and nothing else}
            - {pkg: github.com/prometheus, desc: metrics derive from the declarations}
        collectors-share-only-kinds:
          files: ["**/collectors/*/*.go", "!$test"]
          list-mode: lax
          allow: [github.com/fleetdrift/fleetdrift/collectors/kinds]
          deny:
            - {pkg: github.com/fleetdrift/fleetdrift/collectors, desc: a kind that several collectors read belongs in collectors/kinds}
        internal-names-no-kind:
          files: ["**/internal/**", "!$test"]
          deny:
            - {pkg: github.com/fleetdrift/fleetdrift/collectors, desc: domain knowledge stays in collectors}
    errcheck:
      # Closing what was only read loses nothing.
      exclude-functions: [(io.ReadCloser).Close, (io.Closer).Close, (*os.File).Close, (net.Listener).Close]
    gocognit:
      min-complexity: 25
    nolintlint:
      require-explanation: true
      require-specific: true
    testifylint:
      # Tables of cases report every failure, not only the first.
      disable: [require-error]
  exclusions:
    rules:
      # Tests run programs and open files by name, and need no secure randomness.
      - {path: (_test\.go|^test/), linters: [gosec]}

formatters:
  enable: [gofumpt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/fleetdrift/fleetdrift]
