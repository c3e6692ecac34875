package testenv

import (
	"bufio"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// Redis is a real redis-server process on loopback.
type Redis struct {
	// Addr is its host and port, and URL is that with redis://.
	Addr, URL string

	t       testing.TB
	args    []string
	dir     string
	process *exec.Cmd
	exited  chan struct{}
}

// StartRedis runs redis-server with args on a free port, and kills it when the
// test ends. Unless args say otherwise, it keeps nothing on disk.
func StartRedis(t testing.TB, args ...string) *Redis {
	t.Helper()
	return startRedis(t, "save \"\"\n", args)
}

// StartDurableRedis is StartRedis for one that loses nothing when it is killed.
func StartDurableRedis(t testing.TB, args ...string) *Redis {
	t.Helper()
	return startRedis(t, "save \"\"\nappendonly yes\nappendfsync always\n", args)
}

func startRedis(t testing.TB, config string, args []string) *Redis {
	t.Helper()
	r := &Redis{t: t, args: args, dir: t.TempDir(), Addr: FreeAddr(t)}
	r.URL = "redis://" + r.Addr
	config += "bind 127.0.0.1\nport " + r.Port() + "\n"
	if err := os.WriteFile(filepath.Join(r.dir, "redis.conf"), []byte(config), 0o600); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(r.Kill)
	r.Start()
	return r
}

// FreeAddr returns a loopback address that nothing listens on.
func FreeAddr(t testing.TB) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	return listener.Addr().String()
}

// Port returns the port of Addr.
func (r *Redis) Port() string { return r.Addr[strings.LastIndexByte(r.Addr, ':')+1:] }

// Start runs a killed Redis again, on the same port and folder, and returns once
// it takes commands.
func (r *Redis) Start() {
	r.t.Helper()
	program := Program(r.t, "redis-server", "redis-server", "valkey-server")
	process := exec.Command(program, append([]string{filepath.Join(r.dir, "redis.conf")}, r.args...)...)
	process.Dir = r.dir
	output, err := process.StdoutPipe()
	if err == nil {
		process.Stderr = process.Stdout
		err = process.Start()
	}
	if err != nil {
		r.t.Fatal(err)
	}
	exited, ready := make(chan struct{}), make(chan struct{})
	r.process, r.exited = process, exited

	var log strings.Builder
	go func() {
		defer close(exited)
		for lines := bufio.NewScanner(output); lines.Scan(); {
			log.WriteString(lines.Text() + "\n")
			if strings.Contains(lines.Text(), "Ready to accept connections") || strings.Contains(lines.Text(), "+monitor") {
				close(ready)
				break
			}
		}
		_, _ = io.Copy(io.Discard, output)
		_ = process.Wait()
	}()
	select {
	case <-ready:
	case <-exited:
		r.t.Fatalf("redis-server ended at its start:\n%s", &log)
	case <-time.After(time.Minute):
		r.t.Fatal("redis-server did not start")
	}
}

// Signal sends sig to the process, unless it has exited.
func (r *Redis) Signal(sig os.Signal) { _ = r.process.Process.Signal(sig) }

// Kill ends the process with SIGKILL, and waits for it.
func (r *Redis) Kill() {
	if r.process != nil {
		r.Signal(os.Kill)
		<-r.exited
	}
}
