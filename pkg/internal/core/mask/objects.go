package mask

import (
	"reflect"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
)

// Pod hides the secrets in the messages of a pod's status. Its spec stays whole, since it is compared
// and sent back to the server.
func (m Masker) Pod(pod *corev1.Pod) {
	if m.Off {
		return
	}
	pod.Status.Message = m.Text(pod.Status.Message)
	for i := range pod.Status.Conditions {
		pod.Status.Conditions[i].Message = m.Text(pod.Status.Conditions[i].Message)
	}
	for _, statuses := range [][]corev1.ContainerStatus{pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses} {
		for _, status := range statuses {
			m.containerState(pod, status.State)
			m.containerState(pod, status.LastTerminationState)
		}
	}
}

func (m Masker) containerState(pod *corev1.Pod, state corev1.ContainerState) {
	if state.Waiting != nil {
		state.Waiting.Message = m.Text(state.Waiting.Message)
	}
	if state.Terminated != nil && state.Terminated.Message != "" {
		state.Terminated.Message = m.Output(pod, state.Terminated.Message)
	}
}

// Output is Text for what a pod has written, where the values of its secret variables are known too.
func (m Masker) Output(pod *corev1.Pod, output string) string {
	// A password such as "postgres" is also the name of a host or a user.
	const shortest = 8
	for _, containers := range [][]corev1.Container{pod.Spec.InitContainers, pod.Spec.Containers} {
		for i := range containers {
			for _, v := range containers[i].Env {
				if len(v.Value) >= shortest && strings.Contains(output, v.Value) && !isPlainWord(v.Value) && NamesSecret(v.Name) {
					output = strings.ReplaceAll(output, v.Value, m.value(v.Value))
				}
			}
		}
	}
	return m.Text(output)
}

// Object hides the secrets in an event's message, or in the conditions of any other object.
func (m Masker) Object(object runtime.Object) {
	if event, isEvent := object.(*corev1.Event); isEvent {
		event.Message = m.Text(event.Message)
		return
	}
	status := reflect.ValueOf(object).Elem().FieldByName("Status")
	if !status.IsValid() {
		return
	}
	m.message(status)
	if conditions := status.FieldByName("Conditions"); conditions.IsValid() {
		for i := range conditions.Len() {
			m.message(conditions.Index(i))
		}
	}
}

func (m Masker) message(holder reflect.Value) {
	if message := holder.FieldByName("Message"); message.IsValid() {
		message.SetString(m.Text(message.String()))
	}
}
