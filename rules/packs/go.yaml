# yaml-language-server: $schema=../schemas/pack.schema.json
description: Go's toolchain and linters

programs:
  go:
    single_dash: true
    values: >-
      -o -run -bench -tags -count -timeout -ldflags -gcflags -p -coverprofile -coverpkg -mod -modfile -f -parallel -skip -fuzz -fuzztime
      -benchtime -cpu -asmflags -buildmode -compiler -covermode -gccgoflags -installsuffix -overlay -pgo -pkgdir -shuffle -vet -list
      -*profile -outputdir -trace
    switches: -v -x -a -n -race -cover -short -json -m -t -d -trimpath -failfast -tool
    chdir: -C
    help: [-h, $1=help|version, $#=0]
    also: [{code: {shell: -exec|-toolexec|-vettool}}]
    rules:
      - {id: go-setting, command: env, when: -w|-u, effect: setting.change, targets: {resource: '$@=/^([^=]+)/'},
         match: go env -w GOFLAGS=-v, no_match: go env GOPATH}
      - {id: go-look, command: [env|list|doc, mod graph|why|verify], effect: info.read, match: go list -m all, no_match: go mod tidy}
      - {id: go-test, command: test, effect: test.run, targets: {resource: $@}, match: go test -run TestA ./..., no_match: go vet ./...}
      - {id: go-update, command: get, when: [-u, $#=0, $1=./*|.|*@none], effect: package.update, targets: {package: $@},
         match: go get -u ./..., no_match: go get example.com/a}
      - {id: go-add, command: get, effect: package.add, targets: {package: $@}, match: go get example.com/a@v1, no_match: go get -u}
      - {id: go-install-remote, command: install, when: '$@=/@|^\w+\.\w+\//', effect: software.install, targets: {package: $@},
         match: go install example.com/a@latest, no_match: go install ./cmd/a}
      - {id: go-run-remote, command: run, when: $1=*@*, effect: code.fetch, targets: {package: $1},
         match: go run example.com/a@latest, no_match: go run ./cmd/a}
      - {id: go-modules, command: mod download|tidy|vendor, effect: package.install, match: go mod tidy, no_match: go mod graph}
      - {id: go-build, command: build, effect: task.run, writes: -o, match: go build -o bin/a ./cmd/a, no_match: go vet}
      - {id: go-run, command: run, effect: task.run, task: {other: '$1=/(\w{1,99})(?:.main.go|\.go|\/)?$/'}, passes: $2..,
         match: go run ./cmd/migrate, no_match: go vet}
      - {id: go-tool, command: tool, when: $1=goose|migrate|atlas|dbmate|goreleaser|ko|buf|task|mage, run: $1..,
         match: go tool goose up, no_match: go tool pprof}
      - {id: go-telemetry, command: telemetry *, effect: setting.change, targets: {resource: telemetry}, match: go telemetry on, no_match: go env}
      - {id: go-task, command: vet|fmt|fix|generate|install|tool|mod|work|clean, effect: task.run, match: go vet ./..., no_match: go test}

  gofmt|goimports|gofumpt|golines|gci:
    single_dash: true
    values: -r -local
    rules:
      - {id: go-format-write, when: -w, effect: task.run, writes: $@, match: gofmt -s -w ., no_match: gofmt -l .}
      - {id: go-format, effect: task.run, match: gofmt -l ., no_match: gofmt -w .}

  gotestsum|ginkgo|richgo:
    rules: [{id: go-test-tool, effect: test.run, match: gotestsum ./..., no_match: gotestsum --help}]

  golangci-lint|staticcheck|govulncheck|gosec|revive|golint|errcheck|deadcode|gopls|gocyclo|dupl|go-licenses|benchstat:
    rules: [{id: go-lint, effect: task.run, match: golangci-lint run, no_match: golangci-lint --help}]

  mockgen|mockery|stringer|wire|swag|sqlc|templ|oapi-codegen|controller-gen|protoc|tinygo|air|dlv:
    rules: [{id: go-generate, effect: task.run, match: sqlc generate, no_match: sqlc --help}]

  buf:
    rules:
      - {id: buf-push, command: push, effect: package.publish, match: buf push, no_match: buf lint}
      - {id: buf-task, command: lint|generate|build|format|breaking|dep|mod|ls-files|export|config, effect: task.run,
         match: buf generate, no_match: buf push}

  goreleaser:
    rules:
      - {id: goreleaser-local, when: [-h|-v, $1=check|build|init|healthcheck|jsonschema|help|completion, --snapshot, --skip-publish, --skip=*publish*],
         effect: task.run, match: goreleaser release --snapshot, no_match: goreleaser release}
      - {id: goreleaser-publish, effect: package.publish, match: goreleaser release --clean, no_match: goreleaser check}
