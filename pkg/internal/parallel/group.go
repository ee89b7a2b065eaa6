// Package parallel runs work side by side. A panic in a goroutine would end the program with exit
// code 2, which means that nothing failed, so a Group hands it to the caller.
package parallel

import (
	"fmt"
	"runtime/debug"
	"sync"
	"sync/atomic"
)

// Group is a set of goroutines. The zero Group has no limit.
type Group struct {
	running  sync.WaitGroup
	slots    chan struct{}
	panicked atomic.Pointer[PanicError]
}

// Limited runs at most n functions at once.
func Limited(n int) *Group { return &Group{slots: make(chan struct{}, n)} }

// Go starts the work once there is a free slot.
func (g *Group) Go(work func()) {
	if g.slots != nil {
		g.slots <- struct{}{}
	}
	g.running.Go(func() {
		if panicked := catch(work); panicked != nil {
			g.panicked.CompareAndSwap(nil, panicked)
		}
		if g.slots != nil {
			<-g.slots
		}
	})
}

// Wait returns when all the work has ended, and repeats the first panic if there was one.
func (g *Group) Wait() {
	g.running.Wait()
	if panicked := g.panicked.Load(); panicked != nil {
		panic(panicked)
	}
}

// PanicError is a panic that was caught.
type PanicError struct {
	Message string
	Stack   string
}

func (e *PanicError) Error() string { return "internal error, which is a bug in podgc: " + e.Message }

func catch(work func()) (panicked *PanicError) {
	defer func() {
		switch value := recover().(type) {
		case nil:
		case *PanicError:
			panicked = value
		default:
			panicked = &PanicError{Message: fmt.Sprint(value), Stack: string(debug.Stack())}
		}
	}()
	work()
	return nil
}

// Recover returns the work's error, or a *PanicError if it panics.
func Recover(work func() error) (err error) {
	if panicked := catch(func() { err = work() }); panicked != nil {
		return panicked
	}
	return err
}
