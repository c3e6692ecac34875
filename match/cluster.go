package match

import (
	"context"
	"time"

	"github.com/google/uuid"
)

// Lease is one node's record of service, on the store's clock.
type Lease struct {
	// Since is when its latest interruption ended, or when it started.
	Since time.Time
	// Until is when it counts as stopped, unless it renews the lease.
	Until time.Time
}

// Roster is what a node learns when it renews its lease.
type Roster struct {
	// Now is the store's time at the renewal.
	Now time.Time
	Own Lease
	// Others holds the other nodes by name, including those that stopped
	// within the last hour.
	Others map[string]Lease
}

// Change says what another node did to a match.
type Change uint32

// The changes. They are bits, so that several can wait as one.
const (
	LogChanged Change = 1 << iota
	PresenceChanged
)

// Cluster is one node's link to the others that share its [Log]. All of it is
// soft state. It is safe for concurrent use, and its calls return when their
// context ends.
type Cluster interface {
	// Renew makes this node's lease end term from now; a zero term gives it up.
	// Since becomes now if there was no lease, if it had run out, or if
	// interrupted is set.
	Renew(ctx context.Context, term time.Duration, interrupted bool) (Roster, error)

	// Announce replaces this node's presence in a match, and tells the other
	// nodes there. From then on this node is told of their changes to that
	// match. A nil presence withdraws it. A node's presence outlives the node.
	Announce(ctx context.Context, match uuid.UUID, presence []byte) error

	// Presence returns what the other nodes announced in a match, by node.
	Presence(ctx context.Context, match uuid.UUID) (map[string][]byte, error)

	// Listen calls changed for each change by another node, until ctx ends.
	// Each time it is connected, the first included, it calls connected:
	// changes before that may have been missed. Neither function blocks.
	Listen(ctx context.Context, changed func(uuid.UUID, Change), connected func())
}

// alone is the cluster of a node that shares its log with nobody. It still
// keeps a lease, to notice that the process or its machine was suspended. Only
// the hub's heartbeat calls Renew.
type alone struct{ lease Lease }

func (a *alone) Renew(_ context.Context, term time.Duration, interrupted bool) (Roster, error) {
	// Round drops the monotonic reading, which may stand still during a suspend.
	now := time.Now().Round(0)
	if interrupted || now.After(a.lease.Until) {
		a.lease.Since = now
	}
	a.lease.Until = now.Add(term)
	return Roster{Now: now, Own: a.lease}, nil
}

func (*alone) Announce(context.Context, uuid.UUID, []byte) error { return nil }

func (*alone) Presence(context.Context, uuid.UUID) (map[string][]byte, error) { return nil, nil }

func (*alone) Listen(context.Context, func(uuid.UUID, Change), func()) {}
