# yaml-language-server: $schema=../../docs/check.schema.json
# Cluster API sets the phase to Provisioned once the infrastructure has been
# provisioned, and never takes it back when the conditions turn bad.
id: capi_cluster_phase
help: A Cluster API Cluster says Provisioned while its conditions say otherwise.
subject:
  apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  where: subject.?status.phase.orValue('') == 'Provisioned'
reasons:
  - name: InfrastructureNotReady
    when: subject.condition('InfrastructureReady').status == 'False'
    since: subject.condition('InfrastructureReady').lastTransitionTime
    message: The phase is Provisioned, but InfrastructureReady is False (${subject.condition('InfrastructureReady').reason}).
    next: Read the conditions of the object in spec.infrastructureRef.
  # A new cluster is Provisioned well before it is Available.
  - name: NotAvailable
    when: subject.condition('Available').status == 'False'
    since: subject.condition('Available').lastTransitionTime
    alertAfter: 1h
    message: "The phase is Provisioned, but Available is False: ${subject.condition('Available').message}"
