package match

import (
	"context"
	"maps"
	"time"
)

const (
	heartbeat = 250 * time.Millisecond
	// leaseTerm is how long a silent node still counts as serving.
	leaseTerm     = 1500 * time.Millisecond
	renewTimeout  = time.Second
	refusalMemory = 5 * time.Second
	// clockTolerance is how far the store's clock may seem to move against this
	// node's before the offset follows, so that round trips do not jitter it.
	clockTolerance = 25 * time.Millisecond

	sweepInterval = 500 * time.Millisecond
	// sweepDelay leaves a deadline to the actors that are already driving it.
	sweepDelay = 500 * time.Millisecond
	sweepBatch = 1024
)

// health is what the latest heartbeat learnt. It is never changed once shared.
type health struct {
	Roster
	// offset takes this node's clock to the store's.
	offset time.Duration
	// failures is the hub's count that the lease accounts for.
	failures int64
	// down is set if the heartbeat failed; the rest is then from an earlier one.
	down bool
}

// Now returns the time on the store's clock, which all nodes share.
func (h *Hub) Now() time.Time {
	state := h.health.Load()
	return latest(time.Now().Round(0).Add(state.offset), state.Now)
}

// Available reports whether the store answered the latest heartbeat, and the
// hub is open.
func (h *Hub) Available() bool { return !h.health.Load().down && h.closing.Err() == nil }

// Ready reports whether the store is available, and has lately refused no write.
func (h *Hub) Ready() bool {
	refused := h.refusedAt.Load()
	return h.Available() && (refused == nil || time.Since(*refused) > refusalMemory)
}

// steady returns the roster if it can be trusted now: this node's lease is
// running, and accounts for every failure so far.
func (h *Hub) steady(now time.Time) (*Roster, bool) {
	state := h.health.Load()
	return &state.Roster, now.Before(state.Own.Until) && state.failures == h.failures.Load()
}

// every runs step at each interval until the hub closes.
func (h *Hub) every(interval time.Duration, step func()) {
	ticker := time.NewTicker(interval)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
			step()
		case <-h.closing.Done():
			return
		}
	}
}

// beat renews the lease, and wakes the actors if any node's service changed.
func (h *Hub) beat() {
	ctx, cancel := context.WithTimeout(context.Background(), renewTimeout)
	defer cancel()
	before := h.health.Load()
	if err := h.renew(ctx); err != nil {
		if !before.down {
			h.config.Logger.Error("the store is away", "error", err)
		}
		return
	}
	switch after := h.health.Load(); {
	case !after.Own.Since.Equal(before.Own.Since):
		h.config.Logger.Warn("service was interrupted; running turns start afresh")
		if before.down || after.Now.After(before.Own.Until) {
			h.signalAll(resync)
		} else {
			// The store is only slow: more reads would cause the next failure.
			h.signalAll(attendanceChanged)
		}
	case !maps.Equal(before.serving(), after.serving()):
		h.signalAll(attendanceChanged)
	}
}

func (h *Hub) renew(ctx context.Context) error {
	next, failures, sent := *h.health.Load(), h.failures.Load(), time.Now()
	roster, err := h.config.Cluster.Renew(ctx, leaseTerm, failures != next.failures)
	if next.down = h.noted(err) != nil; !next.down {
		// The store read its clock at some point of the round trip.
		halfTrip := time.Since(sent) / 2
		offset := roster.Now.Sub(sent.Round(0).Add(halfTrip))
		if (offset - next.offset).Abs() > halfTrip+clockTolerance {
			next.offset = offset
		}
		next.Roster, next.failures = roster, failures
	}
	h.health.Store(&next)
	return err
}

// serving returns, for each other node whose lease runs, since when it has.
func (r *Roster) serving() map[string]int64 {
	since := map[string]int64{}
	for node, lease := range r.Others {
		if r.serves(node) {
			since[node] = lease.Since.UnixMilli()
		}
	}
	return since
}

func (r *Roster) serves(node string) bool { return r.Others[node].Until.After(r.Now) }

// sweep adopts the matches whose deadline no actor has acted on.
func (h *Hub) sweep() {
	if !h.Available() {
		return
	}
	ctx, cancel := context.WithTimeout(h.closing, storeTimeout)
	defer cancel()
	overdue, err := h.config.Log.Due(ctx, h.Now().Add(-sweepDelay), sweepBatch)
	if err != nil && h.Available() {
		h.config.Logger.Warn("could not list the overdue matches", "error", err)
	}
	for _, id := range overdue {
		h.wake(id).signal(logChanged)
	}
}

func latest(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}
