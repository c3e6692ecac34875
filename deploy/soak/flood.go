//go:build linux

package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"sync"
	"time"

	"motus-arena/deploy/internal/load"
)

// Each flood stops at its bound, which is well past the server's limit.
const (
	floodedCommands = 2000
	mostRequests    = 20_000
	mostSockets     = 1000
)

// neverRead keeps asking for the picture of an honest room, within the rate
// limit, until the server drops it.
func (c crowd) neverRead(ctx context.Context) error {
	socket, err := c.honest.Target.Enter(ctx, c.watchHonestRoom())
	if err != nil {
		return err
	}
	defer socket.Close()
	defer context.AfterFunc(ctx, socket.Close)()
	for socket.Send(load.Command{"type": "state"}) == nil {
		pause(ctx, time.Second/15)
	}
	return nil
}

// floodCommands asks as fast as it can, and reads the answers.
func (c crowd) floodCommands(ctx context.Context) error {
	socket, err := c.honest.Target.Enter(ctx, c.watchHonestRoom())
	if err != nil {
		return err
	}
	defer socket.Close()
	var writer sync.WaitGroup
	defer writer.Wait()
	defer context.AfterFunc(ctx, socket.Close)()
	writer.Go(func() {
		for range floodedCommands {
			_ = socket.Send(load.Command{"type": "state"})
		}
	})
	for refused := 0; refused < floodedCommands*3/4; {
		frame, err := socket.Read(ctx)
		if err != nil {
			return err
		}
		if bytes.Contains(frame, []byte(`"rate_limited"`)) {
			refused++
		}
	}
	return nil
}

func (c crowd) floodRequests(ctx context.Context) error {
	client := &http.Client{Transport: &http.Transport{DialContext: load.Dialer(load.NextSource()).DialContext}}
	defer client.CloseIdleConnections()
	routes := []string{"/api/leaderboard", "/api/live", "/api/daily", "/api/players/nobody", "/r/ZZZZZZ"}
	for range mostRequests {
		request, err := http.NewRequestWithContext(ctx, http.MethodGet, c.honest.Target.URL+pick(routes), nil)
		if err != nil {
			return err
		}
		response, err := client.Do(request)
		if err != nil {
			return err
		}
		_, _ = io.Copy(io.Discard, response.Body)
		_ = response.Body.Close()
		switch {
		case response.StatusCode == http.StatusTooManyRequests:
			return nil
		case response.StatusCode >= http.StatusInternalServerError:
			return fmt.Errorf("%s: %s", request.URL.Path, response.Status)
		}
	}
	return errors.New("no request was refused")
}

// floodSockets opens them from one address until one is refused.
func (c crowd) floodSockets(ctx context.Context) error {
	source := load.NextSource()
	var sockets []*load.Socket
	defer func() {
		for _, socket := range sockets {
			socket.Close()
		}
	}()
	for range mostSockets {
		socket, err := c.honest.Target.Dial(ctx, source)
		if err != nil {
			if len(sockets) > 0 {
				return nil
			}
			return err
		}
		sockets = append(sockets, socket)
	}
	return errors.New("no socket was refused")
}
