package podfilter

import (
	"errors"
	"math"
	"strconv"
	"strings"
)

// Share is a number of pods, or a percentage of the live pods in scope that a node runs.
type Share struct {
	Amount  int
	Percent bool
}

// ParseShare reads 20 or 20%.
func ParseShare(word string) (*Share, error) {
	digits, percent := strings.CutSuffix(word, "%")
	amount, err := strconv.ParseUint(digits, 10, 31)
	if err != nil || percent && amount > 100 {
		return nil, errors.New("it must be a whole number such as 20, or a percentage from 0% to 100%")
	}
	return &Share{Amount: int(amount), Percent: percent}, nil
}

func (s Share) String() string {
	if s.Percent {
		return strconv.Itoa(s.Amount) + "%"
	}
	return strconv.Itoa(s.Amount)
}

// DefaultMaxMatching is the brake of a rule that names none, where nobody is asked: the larger of 10 pods and 10%.
func DefaultMaxMatching(live int) int {
	const pods, percent = 10, 10
	return max(pods, Share{Amount: percent, Percent: true}.Of(live))
}

// Of is how many pods the share allows among that many. It rounds down, and 100% allows any number.
func (s Share) Of(live int) int {
	if s.Percent && s.Amount == 100 {
		return math.MaxInt
	}
	if s.Percent {
		return s.Amount * live / 100
	}
	return s.Amount
}
