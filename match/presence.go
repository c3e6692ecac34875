package match

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	"github.com/google/uuid"

	"motus-arena/engine"
)

// presenceInterval spaces the changes of presence that can wait, or a crowd of
// n arriving would cost n² frames.
const presenceInterval = 500 * time.Millisecond

// Presence is who is in a match, on all nodes. It is soft state, outside the log.
type Presence struct {
	// Online and Away are by seat. Only an online player can be away.
	Online, Away [2]bool
	Spectators   int
}

// ready reports whether both players are here to start.
func (p Presence) ready() bool { return p.Online == [2]bool{true, true} && p.Away == [2]bool{} }

// attendance is one node's share of a Presence, as it is announced.
type attendance struct {
	Online     [2]bool `json:"online"`
	Looking    [2]bool `json:"looking"`
	Spectators int     `json:"spectators"`
}

func (t *attendance) add(other attendance) {
	for seat := range t.Online {
		t.Online[seat] = t.Online[seat] || other.Online[seat]
		t.Looking[seat] = t.Looking[seat] || other.Looking[seat]
	}
	t.Spectators += other.Spectators
}

// Spectators returns how many sockets watch a match, on all nodes.
func (h *Hub) Spectators(ctx context.Context, id uuid.UUID) (int, error) {
	if a := h.awake(id); a != nil {
		return int(a.spectators.Load()), nil
	}
	peers, err := h.peers(ctx, id)
	return h.sum(attendance{}, peers).Spectators, err
}

func (h *Hub) peers(ctx context.Context, id uuid.UUID) (map[string]attendance, error) {
	announced, err := h.config.Cluster.Presence(ctx, id)
	if err != nil || len(announced) == 0 {
		return nil, err
	}
	peers := make(map[string]attendance, len(announced))
	for node, data := range announced {
		var peer attendance
		if err := json.Unmarshal(data, &peer); err != nil {
			return nil, fmt.Errorf("presence of node %s: %w", node, err)
		}
		peers[node] = peer
	}
	return peers, nil
}

// sum adds to own the attendance of the peers that are running.
func (h *Hub) sum(own attendance, peers map[string]attendance) attendance {
	roster := &h.health.Load().Roster
	for node, peer := range peers {
		if roster.serves(node) {
			own.add(peer)
		}
	}
	return own
}

func (a *actor) readPeers(ctx context.Context) error {
	peers, err := a.hub.peers(ctx, a.id)
	if err == nil {
		a.peers = peers
		a.countAttendance()
	}
	return err
}

// countAttendance brings own and presence up to date.
func (a *actor) countAttendance() {
	a.seatMembers()
	a.own = attendance{}
	for i := range a.members {
		if m := &a.members[i]; m.seat == engine.NoSeat {
			a.own.Spectators++
		} else {
			a.own.Online[m.seat] = true
			a.own.Looking[m.seat] = a.own.Looking[m.seat] || !m.follower.Away()
		}
	}
	all := a.hub.sum(a.own, a.peers)
	presence := Presence{Spectators: all.Spectators}
	for seat, player := range a.match.View.Players {
		presence.Online[seat] = all.Online[seat] || player.Level > 0
		presence.Away[seat] = all.Online[seat] && !all.Looking[seat]
	}
	a.unshared = a.unshared || presence != a.presence
	a.presence = presence
	a.spectators.Store(int32(presence.Spectators))
}

func (a *actor) announce(ctx context.Context) error {
	data, err := json.Marshal(a.own)
	if err != nil {
		return err
	}
	if err := a.hub.config.Cluster.Announce(ctx, a.id, data); err != nil {
		a.pending.Or(uint32(unannounced))
		return a.hub.noted(err)
	}
	a.announced = a.own
	return nil
}

// sharePresence tells the other nodes and the members what has changed. Between
// two intervals only urgent changes go out, and not to the spectators.
func (a *actor) sharePresence(ctx context.Context) error {
	if a.own == a.announced && !a.unshared {
		return nil
	}
	now := a.hub.Now()
	quiet := now.Before(a.quietUntil)
	if quiet {
		if a.wakeAt(a.quietUntil); !a.presenceIsUrgent() {
			return nil
		}
	}
	if a.own != a.announced {
		if err := a.announce(ctx); err != nil {
			return err
		}
	}
	update := &Update{Picture: a.picture()}
	for i := range a.members {
		if m := &a.members[i]; m.told != a.presence && (!quiet || m.seat != engine.NoSeat) {
			m.told = a.presence
			m.follower.tell(a, func(l Listener) { l.Update(update) })
		}
	}
	if a.shared, a.unshared = a.presence, quiet; !quiet {
		a.quietUntil = now.Add(presenceInterval)
	}
	return nil
}

// presenceIsUrgent reports whether a player came or went, or looked away or
// back while that holds up the start.
func (a *actor) presenceIsUrgent() bool {
	if a.own.Online != a.announced.Online || a.presence.Online != a.shared.Online {
		return true
	}
	return a.match.View.Phase == engine.Waiting && (a.own.Looking != a.announced.Looking || a.presence.Away != a.shared.Away)
}
