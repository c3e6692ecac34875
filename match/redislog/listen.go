package redislog

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"time"

	"github.com/google/uuid"
	"github.com/redis/go-redis/v9"

	"motus-arena/match"
)

// A message is one of these letters and the id of a match.
const (
	logChanged      = "L"
	presenceChanged = "P"
)

const (
	// quietLimit is how long a subscription may be silent before it is probed,
	// and how long the probe may take.
	quietLimit       = time.Second
	resubscribePause = 100 * time.Millisecond
)

// Listen implements [match.Cluster].
func (l *Log) Listen(ctx context.Context, changed func(uuid.UUID, match.Change), connected func()) {
	for {
		err := l.subscribe(ctx, changed, connected)
		select {
		case <-ctx.Done():
			return
		case <-time.After(resubscribePause):
			slog.DebugContext(ctx, "subscribing to Redis again", "error", err)
		}
	}
}

// subscribe follows one subscription until it fails.
func (l *Log) subscribe(ctx context.Context, changed func(uuid.UUID, match.Change), connected func()) error {
	subscription := l.db.Client().Subscribe(ctx, l.channels+l.node)
	defer subscription.Close()
	defer context.AfterFunc(ctx, func() { _ = subscription.Close() })()
	for {
		received, err := subscription.ReceiveTimeout(ctx, quietLimit)
		if errors.Is(err, os.ErrDeadlineExceeded) {
			received, err = l.probe(ctx, subscription)
		}
		if err != nil {
			return err
		}
		switch received := received.(type) {
		case *redis.Subscription:
			connected()
		case *redis.Message:
			deliver(received.Payload, changed)
		}
	}
}

// probe sends this node an empty message by the way that the others' take. A
// PING would not do: a master that was replaced still answers it.
func (l *Log) probe(ctx context.Context, subscription *redis.PubSub) (any, error) {
	ctx, cancel := context.WithTimeout(ctx, quietLimit)
	defer cancel()
	if err := l.db.Client().Publish(ctx, l.channels+l.node, "").Err(); err != nil {
		return nil, err
	}
	return subscription.ReceiveTimeout(ctx, quietLimit)
}

// deliver ignores probes, and kinds of change that a later release may add.
func deliver(message string, changed func(uuid.UUID, match.Change)) {
	if message == "" {
		return
	}
	id, err := uuid.Parse(message[1:])
	if err != nil {
		return
	}
	switch message[:1] {
	case logChanged:
		changed(id, match.LogChanged)
	case presenceChanged:
		changed(id, match.PresenceChanged)
	}
}
