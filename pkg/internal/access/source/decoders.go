package source

import (
	corev1 "k8s.io/api/core/v1"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/evidence"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podcodec"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/podstate"
)

// decoder masks the object too. It gives nil for an event that tells nothing.
type decoder func(item []byte) (evidence.Object, error)

func (c *Cluster) objectDecoder(row evidence.Row) decoder {
	skimmer := podcodec.NewSkimmer(row.New())
	return func(item []byte) (evidence.Object, error) {
		item, err := skimmer.Skim(item)
		if err != nil {
			return nil, err
		}
		object := row.New()
		if err := object.Unmarshal(item); err != nil {
			return nil, err
		}
		if event, isEvent := object.(*corev1.Event); isEvent && podstate.TellsNothing(event) {
			return nil, nil
		}
		c.Masker().Object(object)
		return object, nil
	}
}

func (c *Cluster) eventDecoder(evidence.Row) decoder {
	// Most events repeat a few messages.
	const recent = 256
	masked := map[string]string{}
	var events podcodec.EventDecoder
	return func(item []byte) (evidence.Object, error) {
		event, err := events.Decode(item)
		if err != nil || podstate.TellsNothing(event) {
			return nil, err
		}
		if len(masked) == recent {
			clear(masked)
		}
		message, known := masked[event.Message]
		if !known {
			message = c.Masker().Text(event.Message)
			masked[event.Message] = message
		}
		event.Message = message
		return event, nil
	}
}
