SHELL := bash
.SHELLFLAGS := -eu -o pipefail -c

CHART := charts/epp-ha
VERSION := $(shell sed -n 's/^version: //p' $(CHART)/Chart.yaml)
TOOLS := $(CURDIR)/.tools
# The EPP needs a newer Go than the rest does; Go fetches it.
E2E_GO := GOTOOLCHAIN=go$(shell sed -n 's/^go //p' test/e2e/go.mod)

export CGO_ENABLED := 0
export PATH := $(CURDIR)/bin:$(TOOLS)/bin:$(TOOLS)/conda/bin:$(PATH)
export HELM4 ?= $(TOOLS)/helm4/bin/helm

need = @for tool in $(1); do command -v "$$tool" >/dev/null || \
	{ echo "$$tool is missing: install it, or run 'make tools'" >&2; exit 1; }; done

.PHONY: build test test-helm4 test-alerts test-packaging lint docs image dist e2e bench soak bench-leaselint tools

build: ## Build bin/leaselint
	go build -o bin/leaselint ./cmd/leaselint

test: $(TOOLS)/bin/helm ## Unit and render tests; needs only Go
	go test ./...

test-helm4: ## The render tests under Helm 4
	$(call need,"$$HELM4")
	PATH="$$(dirname "$$HELM4"):$$PATH" go test -count=1 ./test/render

test-alerts: $(TOOLS)/bin/helm ## The alerting rules under promtool
	@command -v promtool >/dev/null || { echo "promtool is missing: install Prometheus" >&2; exit 1; }
	test/alerts/run.sh

test-packaging: $(TOOLS)/bin/helm ## The archives, the image, the Helm plugin, the pre-commit hook and the Action
	go test -count=1 -tags packaging ./test/packaging

lint: build $(TOOLS)/bin/helm $(TOOLS)/bin/golangci-lint ## Every linter, and the generated docs
	$(call need,shellcheck actionlint ct yamale yamllint helm-docs)
	go vet -tags packaging ./...
	golangci-lint run
	cd test/e2e && export $(E2E_GO) && go vet ./... && golangci-lint run
	git ls-files '*.sh' .ci/run | xargs shellcheck
	actionlint
	ct lint --config ct.yaml
	# ct passes a chart whose template refuses its values; leaselint does not.
	for values in $(CHART)/ci/*-values.yaml examples/*-values.yaml; do bin/leaselint --strict -f "$$values" $(CHART); done
	$(VALUES_DOC) --dry-run | diff docs/values.md - || { echo "docs/values.md is stale: run 'make docs'" >&2; exit 1; }

VALUES_DOC := helm-docs --log-level warning --chart-search-root $(CHART) --sort-values-order file \
	--template-files ../../docs/values.md.gotmpl

docs: $(TOOLS)/bin/helm ## Rewrite the values reference, the docs' sample output and the goldens
	$(call need,helm-docs)
	$(VALUES_DOC) --output-file ../../docs/values.md
	UPDATE=1 go test -count=1 ./internal/cli ./test/render -run 'Docs|Golden'

image: ## Push the elector's image to REPOSITORY, and print its name with its digest
	$(call need,crane)
	@cmd/elector/image.sh '$(REPOSITORY)' $(VERSION)

DIST := dist
PLATFORMS := linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64

dist: $(TOOLS)/bin/helm ## The chart archive and static binaries, with checksums; ELECTOR=what 'make image' printed
	rm -rf $(DIST)/{epp-ha,epp-ha-*.tgz,leaselint-*,checksums.txt}
	mkdir -p $(DIST) && cp -R $(CHART) $(DIST)/epp-ha
	sed -e '/^elector:/,/^$$/s|repository: ""|repository: "$(word 1,$(subst @, ,$(ELECTOR)))"|' \
		-e '/^elector:/,/^$$/s|digest: ""|digest: "$(word 2,$(subst @, ,$(ELECTOR)))"|' \
		$(CHART)/values.yaml >$(DIST)/epp-ha/values.yaml
	helm package $(DIST)/epp-ha --destination $(DIST) && rm -r $(DIST)/epp-ha
	for platform in $(PLATFORMS); do \
		export GOOS=$${platform%/*} GOARCH=$${platform#*/}; \
		go build -ldflags '-s -w' -o "$(DIST)/leaselint-$(VERSION)-$$GOOS-$$GOARCH$$(go env GOEXE)" ./cmd/leaselint; \
	done
	cd $(DIST) && shasum -a 256 epp-ha-*.tgz leaselint-* >checksums.txt

CLUSTER := build $(TOOLS)/bin/helm $(TOOLS)/bin/epp $(TOOLS)/bin/elector $(TOOLS)/bin/standin

e2e: $(CLUSTER) ## The real EPP on a real cluster; RUN=regexp picks tests
	$(E2E_GO) go -C test/e2e test ./record
	$(E2E_GO) test/e2e/run.sh . -timeout 30m -run '$(RUN)'

bench: $(CLUSTER) ## Seconds of routing lost in each failover; EVENT=name and SETUP=name pick rows
	$(E2E_GO) EVENT='$(EVENT)' SETUP='$(SETUP)' test/e2e/run.sh ./bench -timeout 180m

soak: $(CLUSTER) ## Random failures for 15 minutes; SETUP=elector uses the elector; SEED=number repeats a run
	$(E2E_GO) SEED='$(SEED)' SETUP='$(SETUP)' test/e2e/run.sh ./soak -timeout 30m

bench-leaselint: build $(TOOLS)/bin/kube-linter ## leaselint's speed beside kube-linter's
	go test ./test/speed -run '^$$' -bench . -benchtime 1x -timeout 30m

tools: ## Install the linters, Helm 4 and Kubernetes into .tools, from conda-forge
	@command -v micromamba >/dev/null || { echo "micromamba is missing: install it first" >&2; exit 1; }
	micromamba create -y -q -p $(TOOLS)/conda -c conda-forge kubernetes-server=1.34.3 kubernetes-client=1.34.3 \
		etcd chart-testing=3.14.0 yamale yamllint helm-docs=1.14.2 actionlint=1.7.12 shellcheck=0.11.0 crane=0.21.6 pre-commit
	micromamba create -y -q -p $(TOOLS)/helm4 -c conda-forge kubernetes-helm=4.2.0

# Without these flags Helm renders for Kubernetes 1.20, which the chart refuses.
HELM_FLAGS := $(foreach package,chartutil lint/rules,-X helm.sh/helm/v3/pkg/$(package).k8sVersionMinor=34)

$(TOOLS)/bin/helm: go.mod
	go build -ldflags '$(HELM_FLAGS)' -o $@ helm.sh/helm/v3/cmd/helm
	@touch $@

# Built with the newer Go, or it could not read test/e2e.
$(TOOLS)/bin/golangci-lint:
	$(E2E_GO) GOBIN=$(@D) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0

$(TOOLS)/bin/epp: test/e2e/go.mod
	$(E2E_GO) go -C test/e2e build -ldflags '-s -w' -o $@ github.com/llm-d/llm-d-router/cmd/epp
	@touch $@

$(TOOLS)/bin/elector: go.mod $(wildcard cmd/elector/*.go internal/elector/*.go)
	go build -ldflags '-s -w' -o $@ ./cmd/elector
	@touch $@

$(TOOLS)/bin/standin: test/e2e/go.mod $(wildcard test/e2e/standin/*.go test/e2e/record/*.go)
	$(E2E_GO) go -C test/e2e build -ldflags '-s -w' -o $@ ./standin
	@touch $@

# In a scratch module, to keep it out of go.mod.
$(TOOLS)/bin/kube-linter:
	rm -rf $(TOOLS)/scratch && mkdir -p $(TOOLS)/scratch
	cd $(TOOLS)/scratch && go mod init scratch && go get golang.stackrox.io/kube-linter@v0.6.4 && \
		go build -mod=mod -o $@ golang.stackrox.io/kube-linter/cmd/kube-linter
