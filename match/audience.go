package match

import (
	"slices"
	"time"

	"motus-arena/engine"
)

// audience is who follows a match, on this node and on the others.
type audience struct {
	// members are this node's followers, players first.
	members []member
	// muted, if not nil, gets no events.
	muted *Follower

	// own is this node's attendance, and announced what the cluster has of it.
	own, announced attendance
	peers          map[string]attendance
	// presence is the sum over the running nodes, and shared what the players
	// were last sent. unshared is set while some may have another.
	presence, shared Presence
	unshared         bool
	// quietUntil holds back the changes of presence that can wait.
	quietUntil time.Time
}

type member struct {
	follower *Follower
	player   string
	seat     engine.Seat
	// shown is whether it has had a state; told is the presence it last had.
	shown bool
	told  Presence
}

// admit lists a follower that has moved to this actor.
func (a *actor) admit(f *Follower, player string) {
	if a.memberOf(f) == nil {
		a.members = append(a.members, member{follower: f, player: player, seat: engine.NoSeat})
	}
}

func (a *actor) memberOf(f *Follower) *member {
	if i := slices.IndexFunc(a.members, func(m member) bool { return m.follower == f }); i >= 0 {
		return &a.members[i]
	}
	return nil
}

// socketsIn counts the members that hold a seat. It is 0 for NoSeat.
func (a *actor) socketsIn(seat engine.Seat) (count int) {
	for i := 0; i < len(a.members) && a.members[i].seat != engine.NoSeat; i++ {
		if a.members[i].seat == seat {
			count++
		}
	}
	return count
}

// seatMembers drops those who have left, and moves the players to the front,
// so that a crowd never delays them.
func (a *actor) seatMembers() {
	a.members = slices.DeleteFunc(a.members, func(m member) bool { return m.follower.actor.Load() != a })
	players := 0
	for i := range a.members {
		m := &a.members[i]
		if m.seat = a.match.View.SeatOf(m.player); m.seat != engine.NoSeat {
			a.members[players], a.members[i] = a.members[i], a.members[players]
			players++
		}
	}
}

func (a *actor) picture() Picture {
	return Picture{
		Match:    a.id,
		Code:     a.match.Setup.Code,
		Quick:    a.match.Setup.Quick,
		View:     &a.match.View,
		Presence: a.presence,
		Now:      a.hub.Now(),
	}
}

// publish sends committed events to every member.
func (a *actor) publish(notices []engine.Notice) {
	updates := make([]Update, len(notices))
	for i := range notices {
		if notices[i].Kind == engine.Joined {
			a.countAttendance()
		}
		updates[i] = Update{Picture: a.picture(), Notice: &notices[i]}
	}
	send := func(l Listener) {
		for i := range updates {
			l.Update(&updates[i])
		}
	}
	for i := range a.members {
		if f := a.members[i].follower; f != a.muted {
			f.tell(a, send)
		}
	}
}

func (a *actor) showTo(f *Follower, tag any) {
	if m := a.memberOf(f); m != nil {
		a.sendState(m, tag)
	}
}

func (a *actor) showWhere(wanted func(*member) bool) {
	for i := range a.members {
		if m := &a.members[i]; wanted(m) {
			a.sendState(m, nil)
		}
	}
}

func (a *actor) sendState(m *member, tag any) {
	m.shown, m.told = true, a.presence
	m.follower.tell(a, func(l Listener) { l.State(&Snapshot{Picture: a.picture(), You: m.seat, Tag: tag}) })
}

// dismiss tells every member that this actor can serve them no longer.
func (a *actor) dismiss() {
	for _, m := range a.members {
		m.follower.tell(a, Listener.Lost)
	}
	a.members = nil
}
