//go:build linux

package load

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"net/http"

	"github.com/coder/websocket"
)

// The first byte of a Colyseus frame.
const (
	colyseusJoinRoom = 10
	colyseusBytes    = 17
)

// enterColyseus does what the Colyseus SDK does: it reserves a seat over HTTP,
// opens the room's socket and acknowledges the handshake.
func (t Target) enterColyseus(ctx context.Context, command Command) (*Socket, error) {
	route := "/matchmake/create/duel"
	if code, ok := command["code"].(string); ok {
		route = "/matchmake/joinById/" + code
	}
	options, err := json.Marshal(command)
	if err != nil {
		return nil, err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, t.URL+route, bytes.NewReader(options))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	answer, err := t.fetch(request)
	if err != nil {
		return nil, err
	}
	var seat struct{ ProcessID, RoomID, SessionID string }
	if err := json.Unmarshal(answer, &seat); err != nil {
		return nil, err
	}

	socket, err := t.dial(ctx, NextSource(), "/"+seat.ProcessID+"/"+seat.RoomID+"?sessionId="+seat.SessionID)
	if err != nil {
		return nil, err
	}
	handshake, err := socket.Read(ctx)
	if err == nil && !bytes.HasPrefix(handshake, []byte{colyseusJoinRoom}) {
		err = fmt.Errorf("the room answered %q", handshake)
	}
	if err == nil {
		err = socket.Conn.Write(ctx, websocket.MessageBinary, []byte{colyseusJoinRoom})
	}
	if err != nil {
		socket.Close()
		return nil, err
	}
	// The room has one message type, numbered 0.
	socket.envelope = []byte{colyseusBytes, 0}
	return socket, nil
}
