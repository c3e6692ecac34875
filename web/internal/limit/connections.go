package limit

import (
	"net"
	"net/http"
	"net/netip"
	"sync"
)

// Connections bounds each address's plain HTTP connections, which cost a file
// descriptor before any request can be refused. It is safe for concurrent use.
type Connections struct {
	most    int
	proxies []netip.Prefix

	mu   sync.Mutex
	open map[netip.Addr]int
}

// NewConnections allows most to each address but the proxies. 0 lifts the limit.
func NewConnections(most int, proxies []netip.Prefix) *Connections {
	return &Connections{most: most, proxies: proxies, open: map[netip.Addr]int{}}
}

// Track follows a connection's changes of state, and closes one too many.
func (c *Connections) Track(conn net.Conn, state http.ConnState) {
	if c.most == 0 || state == http.StateActive || state == http.StateIdle {
		return
	}
	addr := peer(conn.RemoteAddr().String())
	if within(c.proxies, addr) {
		return
	}
	addr = household(addr)
	c.mu.Lock()
	defer c.mu.Unlock()
	if state == http.StateNew {
		if c.open[addr]++; c.open[addr] > c.most {
			_ = conn.Close()
		}
	} else if c.open[addr]--; c.open[addr] == 0 {
		delete(c.open, addr)
	}
}
