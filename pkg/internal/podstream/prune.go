package podstream

import "google.golang.org/protobuf/encoding/protowire"

// keep says what to do with a field of a message: drop it, keep it whole, or keep it and prune
// inside it by inner. The numbers are those of k8s.io/api's generated.proto, which never change.
type keep func(protowire.Number) (kept bool, inner keep)

func keptOfPod(field protowire.Number) (bool, keep) {
	switch field {
	case 1:
		return true, keptOfMetadata
	case 2:
		return true, keptOfSpec
	case 3:
		return true, keptOfStatus
	}
	return false, nil
}

func keptOfMetadata(field protowire.Number) (bool, keep) {
	const managedFields = 17
	return field != managedFields, nil
}

func keptOfSpec(field protowire.Number) (bool, keep) {
	const (
		volumes, containers, restartPolicy, serviceAccountName, nodeName      = 1, 2, 3, 8, 10
		hostNetwork, schedulerName, initContainers, tolerations, priorityRank = 11, 19, 20, 22, 25
	)
	switch field {
	case volumes:
		return true, keptOfVolume
	case containers, initContainers:
		return true, keptOfContainer
	case restartPolicy, serviceAccountName, nodeName, hostNetwork, schedulerName, tolerations, priorityRank:
		return true, nil
	}
	return false, nil
}

func keptOfVolume(field protowire.Number) (bool, keep) {
	const name, source = 1, 2
	if field == source {
		return true, keptOfVolumeSource
	}
	return field == name, nil
}

func keptOfVolumeSource(field protowire.Number) (bool, keep) {
	const emptyDir = 2
	return field == emptyDir, nil
}

func keptOfContainer(field protowire.Number) (bool, keep) {
	const name, image, readinessProbe, restartPolicy = 1, 2, 11, 24
	if field == readinessProbe {
		return true, nothing
	}
	return field == name || field == image || field == restartPolicy, nil
}

func keptOfStatus(field protowire.Number) (bool, keep) {
	const (
		phase, conditions, message, reason, podIP, startTime        = 1, 2, 3, 4, 6, 7
		containerStatuses, initContainerStatuses, nominatedNodeName = 8, 10, 11
	)
	switch field {
	case containerStatuses, initContainerStatuses:
		return true, keptOfContainerStatus
	case phase, conditions, message, reason, podIP, startTime, nominatedNodeName:
		return true, nil
	}
	return false, nil
}

func keptOfContainerStatus(field protowire.Number) (bool, keep) {
	const name, state, lastState, ready, restartCount, image, started = 1, 2, 3, 4, 5, 6, 9
	switch field {
	case name, state, lastState, ready, restartCount, image, started:
		return true, nil
	}
	return false, nil
}

// nothing keeps only the fact that a message is there.
func nothing(protowire.Number) (bool, keep) { return false, nil }

// prune appends the kept fields of message to out. Skipping bytes costs far less than decoding
// them, and the generated decoder still does all the decoding.
func prune(out, message []byte, rule keep) ([]byte, error) {
	for len(message) > 0 {
		field, wireType, tagSize := protowire.ConsumeTag(message)
		if tagSize < 0 {
			return nil, protowire.ParseError(tagSize)
		}
		valueSize := protowire.ConsumeFieldValue(field, wireType, message[tagSize:])
		if valueSize < 0 {
			return nil, protowire.ParseError(valueSize)
		}
		whole := message[:tagSize+valueSize]
		message = message[len(whole):]

		kept, inner := rule(field)
		switch {
		case !kept:
		case inner == nil || wireType != protowire.BytesType:
			out = append(out, whole...)
		default:
			value, _ := protowire.ConsumeBytes(whole[tagSize:])
			out = append(out, whole[:len(whole)-len(value)]...)
			start := len(out)
			var err error
			if out, err = prune(out, value, inner); err != nil {
				return nil, err
			}
			putLength(out[start-(valueSize-len(value)):start], len(out)-start)
		}
	}
	return out, nil
}

// putLength writes a varint that fills slot exactly. A pruned message is never longer than
// before, so its length fits where the old one stood.
func putLength(slot []byte, length int) {
	for i := range slot {
		slot[i] = byte(length&0x7f) | 0x80
		length >>= 7
	}
	slot[len(slot)-1] &= 0x7f
}
