# yaml-language-server: $schema=../../docs/check.schema.json
# spec.powerState is the request, and means Running when it is absent.
# status.powerState passes through states such as Stopping and WaitingForNodes.
id: hive_power_state
help: A Hive ClusterDeployment is not in the power state that was asked for.
subject:
  apiVersion: hive.openshift.io/v1
  kind: ClusterDeployment
  # Hive says Unknown where it cannot or will not look at the machines.
  where: >-
    subject.spec.?installed.orValue(false) && !has(subject.metadata.deletionTimestamp) &&
    subject.?status.powerState.orValue('Unknown') != 'Unknown'
reasons:
  - name: NotHibernating
    when: subject.spec.?powerState.orValue('') == 'Hibernating' && subject.status.powerState != 'Hibernating'
    alertAfter: 30m
    labels:
      target_cluster: subject.metadata.name
    message: It was asked to hibernate, but is ${subject.status.powerState}.
    next: Read the Hibernating condition. The machines may still be running, and costing money.
  - name: NotRunning
    when: subject.spec.?powerState.orValue('') != 'Hibernating' && subject.status.powerState != 'Running'
    alertAfter: 1h
    labels:
      target_cluster: subject.metadata.name
    message: It should be running, but is ${subject.status.powerState}.
    next: Read the Ready condition, and look for certificate signing requests that are pending.
