//go:build linux

// Package load plays many duels at once over real sockets, on Arena or on the
// peers that it is measured against, and keeps count of what they lose.
package load

import (
	"bytes"
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"net"
	"net/http"
	"sync/atomic"

	"github.com/coder/websocket"
)

// Target is a server on loopback.
type Target struct {
	// URL starts with http:// or https://.
	URL string
	// TLS holds the roots to trust for https.
	TLS *tls.Config
	// Colyseus is set if commands and events travel in Colyseus's envelope.
	Colyseus bool
}

// Command is what a client sends, by its JSON fields.
type Command map[string]any

// Socket is one client's connection. One goroutine reads it at a time.
type Socket struct {
	Conn *websocket.Conn
	// envelope comes before the JSON of each frame.
	envelope []byte
	frame    bytes.Buffer
}

var sources atomic.Uint32

// NextSource returns one more of a million loopback addresses. With one each,
// clients meet a server's limits as visitors do, and never run out of ports.
func NextSource() net.IP {
	n := sources.Add(1)
	return net.IPv4(127, byte(1+n>>16&15), byte(n>>8), byte(n))
}

// Dialer returns a dialer whose connections come from source.
func Dialer(source net.IP) *net.Dialer {
	return &net.Dialer{LocalAddr: &net.TCPAddr{IP: source}, KeepAlive: -1}
}

// client returns an HTTP client whose requests come from source, each on a
// connection of its own.
func (t Target) client(source net.IP) *http.Client {
	return &http.Client{Transport: &http.Transport{
		DialContext: Dialer(source).DialContext, TLSClientConfig: t.TLS, DisableKeepAlives: true,
	}}
}

// ErrRateLimited is the status 429.
var ErrRateLimited = errors.New("too many requests")

// Dial opens /ws from source.
func (t Target) Dial(ctx context.Context, source net.IP) (*Socket, error) {
	return t.dial(ctx, source, "/ws")
}

func (t Target) dial(ctx context.Context, source net.IP, path string) (*Socket, error) {
	//nolint:bodyclose // The library closes it.
	conn, response, err := websocket.Dial(ctx, t.URL+path, &websocket.DialOptions{HTTPClient: t.client(source)})
	if response != nil && response.StatusCode == http.StatusTooManyRequests {
		return nil, ErrRateLimited
	}
	if err != nil {
		return nil, err
	}
	return &Socket{Conn: conn}, nil
}

// Enter opens a socket from a new address and sends it commands, the last of
// which is create, join or watch.
func (t Target) Enter(ctx context.Context, commands ...Command) (*Socket, error) {
	if t.Colyseus {
		return t.enterColyseus(ctx, commands[len(commands)-1])
	}
	socket, err := t.Dial(ctx, NextSource())
	if err != nil {
		return nil, err
	}
	for _, command := range commands {
		if err := socket.Send(command); err != nil {
			socket.Close()
			return nil, err
		}
	}
	return socket, nil
}

// Send writes one command.
func (s *Socket) Send(command Command) error {
	frame, err := json.Marshal(command)
	if err != nil {
		return err
	}
	if s.envelope == nil {
		return s.Conn.Write(context.Background(), websocket.MessageText, frame)
	}
	return s.Conn.Write(context.Background(), websocket.MessageBinary, append(bytes.Clone(s.envelope), frame...))
}

// Read returns the JSON of the next event, which is valid until the next call.
func (s *Socket) Read(ctx context.Context) ([]byte, error) {
	_, reader, err := s.Conn.Reader(ctx)
	if err != nil {
		return nil, err
	}
	s.frame.Reset()
	_, err = s.frame.ReadFrom(reader)
	return bytes.TrimPrefix(s.frame.Bytes(), s.envelope), err
}

// Close drops the connection without a word.
func (s *Socket) Close() { _ = s.Conn.CloseNow() }
