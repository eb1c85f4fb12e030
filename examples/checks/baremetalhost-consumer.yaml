# yaml-language-server: $schema=../../docs/check.schema.json
# A host names its Machine in spec.consumerRef, and the Machine names its host,
# as NAMESPACE/NAME, in the annotation metal3.io/BareMetalHost.
id: baremetalhost_consumer
help: A BareMetalHost and the Machine that consumes it disagree.
subject:
  apiVersion: metal3.io/v1alpha1
  kind: BareMetalHost
  where: >-
    subject.?spec.consumerRef.kind.orValue('') == 'Machine' &&
    subject.spec.consumerRef.?apiVersion.orValue('').startsWith('machine.openshift.io/')
related:
  machine:
    apiVersion: machine.openshift.io/v1beta1
    kind: Machine
    name: subject.spec.consumerRef.name
    namespace: subject.spec.consumerRef.?namespace.orValue(subject.metadata.namespace)
reasons:
  - name: MachineGone
    when: machine == null
    message: It is held by Machine ${subject.spec.consumerRef.name}, which does not exist, so no other can use it.
  - name: MachineHasOtherHost
    when: >-
      machine != null &&
      machine.metadata.?annotations['metal3.io/BareMetalHost'].orValue('') !=
      subject.metadata.namespace + '/' + subject.metadata.name
    message: >-
      It is held by Machine ${machine.metadata.name}, whose host is
      ${machine.metadata.?annotations['metal3.io/BareMetalHost'].orValue('not set')}.
