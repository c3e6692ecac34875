// Package admin lets the operator's commands reach a running server, which
// holds the lock of its embedded store. They speak HTTP over a Unix socket in
// the data folder, so whoever may open the store may use it, and nobody else.
package admin

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
)

// Operator is what an operator can do to a store.
type Operator interface {
	Backup(ctx context.Context, w io.Writer) error
	Moderate(ctx context.Context, id, name string) error
	Delete(ctx context.Context, id string) error
}

func socketPath(dataDir string) string { return filepath.Join(dataDir, "admin.sock") }

// Listen opens the socket. The caller holds the store's lock, so a socket that
// is already there was left by a crash.
func Listen(ctx context.Context, dataDir string) (net.Listener, error) {
	path := socketPath(dataDir)
	_ = os.Remove(path) // If it stays, listening fails and says so.
	listener, err := new(net.ListenConfig).Listen(ctx, "unix", path)
	if err != nil {
		return nil, err
	}
	if err := os.Chmod(path, 0o600); err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	return listener, nil
}

// Handler serves operator.
func Handler(operator Operator) http.Handler {
	routes := http.NewServeMux()
	routes.HandleFunc("POST /backup", func(w http.ResponseWriter, r *http.Request) {
		if err := operator.Backup(r.Context(), w); err != nil {
			slog.Error("a backup failed", "error", err)
			// Part of it may have gone out: only a broken response cannot pass for whole.
			panic(http.ErrAbortHandler)
		}
	})
	routes.HandleFunc("POST /rename", func(w http.ResponseWriter, r *http.Request) {
		report(w, r, operator.Moderate(r.Context(), r.FormValue("id"), r.FormValue("name")))
	})
	routes.HandleFunc("POST /remove", func(w http.ResponseWriter, r *http.Request) {
		report(w, r, operator.Delete(r.Context(), r.FormValue("id")))
	})
	return routes
}

func report(w http.ResponseWriter, r *http.Request, err error) {
	if err != nil {
		http.Error(w, err.Error(), http.StatusUnprocessableEntity)
		return
	}
	slog.Info("an operator changed a player", "action", r.URL.Path, "player", r.FormValue("id"))
}

type client struct{ http *http.Client }

// Dial returns the server that runs on dataDir, if one does.
func Dial(ctx context.Context, dataDir string) (server Operator, running bool) {
	dial := func(ctx context.Context, _, _ string) (net.Conn, error) {
		return new(net.Dialer).DialContext(ctx, "unix", socketPath(dataDir))
	}
	probe, err := dial(ctx, "", "")
	if err != nil {
		return nil, false
	}
	defer probe.Close()
	return client{&http.Client{Transport: &http.Transport{DialContext: dial}}}, true
}

func (c client) Backup(ctx context.Context, w io.Writer) error {
	if err := c.call(ctx, "/backup", nil, w); err != nil {
		return fmt.Errorf("%w (the server's log may say more)", err)
	}
	return nil
}

func (c client) Moderate(ctx context.Context, id, name string) error {
	return c.call(ctx, "/rename", url.Values{"id": {id}, "name": {name}}, io.Discard)
}

func (c client) Delete(ctx context.Context, id string) error {
	return c.call(ctx, "/remove", url.Values{"id": {id}}, io.Discard)
}

func (c client) call(ctx context.Context, path string, query url.Values, w io.Writer) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, "http://arena"+path+"?"+query.Encode(), nil)
	if err != nil {
		return err
	}
	response, err := c.http.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		reason, _ := io.ReadAll(response.Body)
		return errors.New(strings.TrimSpace(string(reason)))
	}
	_, err = io.Copy(w, response.Body)
	return err
}
