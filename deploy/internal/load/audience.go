//go:build linux

package load

import (
	"bytes"
	"context"
	"fmt"
	"sync"
	"time"
)

// Audience is the spectators of one room. They only count guesses, and decode
// nothing, so that the driver is not what a broadcast waits for.
type Audience struct {
	sockets []*Socket
	readers sync.WaitGroup
	guesses chan time.Time
	closed  chan struct{}
}

// Watch returns once n spectators follow the room.
func (t Target) Watch(ctx context.Context, code string, n int) (*Audience, error) {
	a := &Audience{sockets: make([]*Socket, n), guesses: make(chan time.Time, n), closed: make(chan struct{})}
	err := Each(ctx, n, func(ctx context.Context, i int) error {
		socket, err := t.Enter(ctx, Command{"type": "watch", "code": code})
		if err != nil {
			return err
		}
		a.sockets[i] = socket
		if err := socket.Await(ctx, "state"); err != nil {
			return err
		}
		a.readers.Go(func() {
			for socket.Await(context.Background(), "guess") == nil {
				select {
				case a.guesses <- time.Now():
				case <-a.closed:
				}
			}
		})
		return nil
	})
	if err != nil {
		a.Close()
		return nil, err
	}
	return a, nil
}

// Await reads up to the next event of this type. A refusal is an error.
func (s *Socket) Await(ctx context.Context, eventType string) error {
	wanted := []byte(`"type":"` + eventType + `"`)
	for {
		frame, err := s.Read(ctx)
		switch {
		case err != nil || bytes.Contains(frame, wanted):
			return err
		case bytes.Contains(frame, []byte(`"type":"error"`)):
			return fmt.Errorf("refused: %s", frame)
		}
	}
}

// Last returns when the last spectator got the guess that was just made, and
// how many had not when ctx ended. Call it once after each move.
func (a *Audience) Last(ctx context.Context) (last time.Time, missing int) {
	for missing = len(a.sockets); missing > 0; missing-- {
		select {
		case received := <-a.guesses:
			if received.After(last) {
				last = received
			}
		case <-ctx.Done():
			return last, missing
		}
	}
	return last, 0
}

// Close drops every spectator, and waits for their readers.
func (a *Audience) Close() {
	for _, socket := range a.sockets {
		if socket != nil {
			socket.Close()
		}
	}
	close(a.closed)
	a.readers.Wait()
}
