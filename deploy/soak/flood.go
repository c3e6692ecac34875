//go:build linux

package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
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
	refused := 0
	// The server slows a flood down, and may drop it for a pong that is stuck behind.
	for err == nil && refused < floodedCommands*3/4 {
		var frame []byte
		if frame, err = socket.Read(ctx); bytes.Contains(frame, []byte(`"rate_limited"`)) {
			refused++
		}
	}
	if refused == 0 {
		return fmt.Errorf("no command was refused: %w", err)
	}
	return nil
}

func (c crowd) floodRequests(ctx context.Context) error {
	client := &http.Client{Transport: &http.Transport{
		DialContext: load.Dialer(load.NextSource()).DialContext, MaxConnsPerHost: 32, MaxIdleConnsPerHost: 32,
	}}
	defer client.CloseIdleConnections()
	routes := []string{"/api/leaderboard", "/api/live", "/api/daily", "/api/players/nobody", "/r/ZZZZZZ"}
	return untilRefused(ctx, mostRequests, func(ctx context.Context, _ int) error {
		request, err := http.NewRequestWithContext(ctx, http.MethodGet, c.honest.Target.URL+pick(routes), nil)
		if err != nil {
			return err
		}
		response, err := client.Do(request)
		if err != nil {
			return err
		}
		defer response.Body.Close()
		_, err = io.Copy(io.Discard, response.Body)
		// Wrong room codes have a limit of their own, which comes much sooner.
		if response.StatusCode == http.StatusTooManyRequests && strings.HasPrefix(request.URL.Path, "/api/") {
			return load.ErrRateLimited
		}
		return err
	})
}

func (c crowd) floodSockets(ctx context.Context) error {
	source := load.NextSource()
	sockets := make([]*load.Socket, mostSockets)
	defer func() {
		for _, socket := range sockets {
			if socket != nil {
				socket.Close()
			}
		}
	}()
	return untilRefused(ctx, mostSockets, func(ctx context.Context, i int) (err error) {
		sockets[i], err = c.honest.Target.Dial(ctx, source)
		return err
	})
}

func untilRefused(ctx context.Context, most int, try func(context.Context, int) error) error {
	switch err := load.Each(ctx, most, try); {
	case err == nil:
		return fmt.Errorf("none of %d was refused", most)
	case errors.Is(err, load.ErrRateLimited):
		return nil
	default:
		return err
	}
}
