//go:build linux

// Package process runs the servers of a measurement, and reads what they cost
// from /proc.
package process

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"time"
)

// Process is a running program. It dies with this one at the latest.
type Process struct {
	// URL is where a server listens.
	URL string

	cmd    *exec.Cmd
	exited chan struct{}
}

// Start runs cmd, and appends to the file log whatever output has no other place.
func Start(cmd *exec.Cmd, log string) (*Process, error) {
	file, err := os.OpenFile(log, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if cmd.Stdout == nil {
		cmd.Stdout = file
	}
	cmd.Stderr, cmd.SysProcAttr = file, &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	p := &Process{cmd: cmd, exited: make(chan struct{})}
	go func() {
		defer close(p.exited)
		_ = cmd.Wait()
	}()
	return p, nil
}

var printedPort = regexp.MustCompile(`http://\S+:(\d+)`)

// Serve starts a server whose first line gives its address, and waits for that.
func Serve(cmd *exec.Cmd, log string) (*Process, error) {
	stdout, err := cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	p, err := Start(cmd, log)
	if err != nil {
		return nil, err
	}
	line, _ := bufio.NewReader(stdout).ReadString('\n')
	port := printedPort.FindStringSubmatch(line)
	if port == nil {
		p.Stop()
		output, _ := os.ReadFile(log)
		return nil, fmt.Errorf("%s printed %q, and no address:\n%s", cmd.Path, line, output)
	}
	// This ends with the process, whose Wait closes the pipe.
	go func() { _, _ = io.Copy(io.Discard, stdout) }()
	p.URL = "http://127.0.0.1:" + port[1]
	return p, nil
}

// Redis starts redis-server on loopback, with the configuration file conf and
// its data in dir.
func Redis(ctx context.Context, conf, dir string) (*Process, error) {
	addr, err := FreeAddr()
	if err != nil {
		return nil, err
	}
	host, port, _ := net.SplitHostPort(addr)
	p, err := Start(exec.Command("redis-server", conf, "--bind", host, "--port", port, "--dir", dir), filepath.Join(dir, "redis.log"))
	if err != nil {
		return nil, err
	}
	p.URL = "redis://" + addr
	err = p.Await(ctx, func(ctx context.Context) error {
		conn, err := new(net.Dialer).DialContext(ctx, "tcp", addr)
		if err != nil {
			return err
		}
		return conn.Close()
	})
	if err != nil {
		p.Stop()
		return nil, err
	}
	return p, nil
}

// Await returns once ready succeeds, or the process or ctx has ended.
func (p *Process) Await(ctx context.Context, ready func(context.Context) error) error {
	for pause := time.Millisecond; ; pause += time.Millisecond {
		err := ready(ctx)
		if err == nil {
			return nil
		}
		select {
		case <-time.After(pause):
		case <-p.exited:
			return fmt.Errorf("%s has exited: %w", p.cmd.Path, err)
		case <-ctx.Done():
			return errors.Join(ctx.Err(), err)
		}
	}
}

// Stop asks the process to end, kills it if it takes too long, and waits for it.
func (p *Process) Stop() {
	_ = p.cmd.Process.Signal(syscall.SIGTERM)
	select {
	case <-p.exited:
	case <-time.After(15 * time.Second):
		_ = p.cmd.Process.Kill()
		<-p.exited
	}
}

// FreeAddr returns a loopback address and port on which nothing listens.
func FreeAddr() (string, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return "", err
	}
	return listener.Addr().String(), listener.Close()
}

// Build compiles a main package of this module into dir,
// and returns the path of the binary.
func Build(ctx context.Context, dir, pkg string) (string, error) {
	path := filepath.Join(dir, filepath.Base(pkg))
	if output, err := exec.CommandContext(ctx, "go", "build", "-o", path, "motus-arena/"+pkg).CombinedOutput(); err != nil {
		return "", fmt.Errorf("building %s: %w\n%s", pkg, err, strings.TrimSpace(string(output)))
	}
	return path, nil
}
