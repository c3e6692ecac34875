# Releases and measurements. The Makefile at the root includes this file.

VERSION ?= $(shell git describe --tags --always --dirty)
NODE ?= node

.PHONY: dist bench soak vuln

dist:
	sh deploy/dist.sh '$(VERSION)'

bench: deploy/colyseus/node_modules
	go run ./deploy/bench -node '$(NODE)' $(ARGS)

soak:
	go run ./deploy/soak $(ARGS)

vuln:
	go run golang.org/x/vuln/cmd/govulncheck@v1.10.0 ./...

deploy/colyseus/node_modules: deploy/colyseus/package-lock.json
	cd deploy/colyseus && npm ci --ignore-scripts --loglevel=error
	touch $@
