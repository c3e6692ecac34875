# Releases and measurements. The Makefile at the root includes this file.

VERSION ?= $(shell git describe --tags --always --dirty)
NODE ?= node

.PHONY: dist bench soak vuln

dist: ## Build the release archives and their checksums in dist/
	sh deploy/dist.sh '$(VERSION)'

bench: deploy/colyseus/node_modules ## Measure Arena and its peers (see docs/performance.md)
	go run ./deploy/bench -node '$(NODE)' $(ARGS)

soak: ## Play honest duels amid bad clients for ten minutes
	go run ./deploy/soak $(ARGS)

vuln: ## Look for known vulnerabilities in the code that Arena calls
	go run golang.org/x/vuln/cmd/govulncheck@v1.10.0 ./...

deploy/colyseus/node_modules: deploy/colyseus/package-lock.json
	cd deploy/colyseus && npm ci --ignore-scripts --loglevel=error
	touch $@
