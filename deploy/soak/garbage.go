//go:build linux

package main

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/coder/websocket"

	"motus-arena/deploy/internal/load"
)

var nonsense = []string{
	"", "{", "null", "[]", `{"type":7}`, `{"type":"guess","word":{},"seq":"x"}`, `{"type":"create","turn":1e99}`,
	strings.Repeat("[", 4000), "guess " + strings.Repeat("é", 2000), "hello \x00\x1b[2J", "hello token=" + strings.Repeat("A", 999),
	"create answers=,,,", "create length=-1", "join ZZZZZZ", "watch ../..", "resign", "rematch", "guess bonjour",
}

// sendGarbage expects the socket to outlive nonsense, but not an oversized frame.
func (c crowd) sendGarbage(ctx context.Context) error {
	socket, err := c.honest.Target.Enter(ctx, c.watchHonestRoom())
	if err != nil {
		return err
	}
	defer socket.Close()
	for range 5 {
		// A failed write shows in the read below.
		_ = socket.Conn.Write(ctx, websocket.MessageText, []byte(pick(nonsense)))
		_ = socket.Conn.Write(ctx, websocket.MessageText, []byte(strings.ToValidUTF8(noise(200), "?")))
		pause(ctx, 200*time.Millisecond)
	}
	_ = socket.Conn.Write(ctx, websocket.MessageText, []byte(strings.Repeat("x", 5000)))
	if err := drain(ctx, socket); websocket.CloseStatus(err) != websocket.StatusMessageTooBig {
		return fmt.Errorf("closed for another reason than the oversized frame: %w", err)
	}
	return nil
}

func (c crowd) speakNoHTTP(ctx context.Context) error { return c.sendRaw(ctx, noise(2000)) }

// stall says nothing, or too little for the server to answer.
func (c crowd) stall(ctx context.Context) error {
	return c.sendRaw(ctx, pick([]string{
		"",
		"GET /ws HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgr",
		"DELETE /api/players/x HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: 1000\r\n\r\nx",
	}))
}

// sendRaw writes to a TCP connection, and waits for the server to close it.
func (c crowd) sendRaw(ctx context.Context, text string) error {
	conn, err := load.Dialer(load.NextSource()).DialContext(ctx, "tcp", strings.TrimPrefix(c.honest.Target.URL, "http://"))
	if err != nil {
		return err
	}
	defer conn.Close()
	defer context.AfterFunc(ctx, func() { _ = conn.Close() })()
	_, _ = io.WriteString(conn, text)
	_, _ = io.Copy(io.Discard, conn)
	return nil
}

// drain reads until the socket ends, and returns why it did.
func drain(ctx context.Context, socket *load.Socket) error {
	for {
		if _, err := socket.Read(ctx); err != nil {
			return err
		}
	}
}

func noise(size int) string {
	bytes := make([]byte, size)
	for i := range bytes {
		bytes[i] = rand.N[byte](255)
	}
	return string(bytes)
}
