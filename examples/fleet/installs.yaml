# The installs of the fleet's clusters, which all took place in the week before. They are invented.
---
apiVersion: hive.openshift.io/v1
kind: ClusterDeployment
metadata: {name: north-1, namespace: north-1, uid: cc6cc0c1-b970-522a-b57c-b730532a03d3, creationTimestamp: "2026-03-04T08:00:00Z"}
spec: {clusterName: north-1, installed: true, platform: {aws: {region: north}}}
status:
  installStartedTimestamp: "2026-03-04T08:00:00Z"
  installedTimestamp: "2026-03-04T08:38:00Z"
  powerState: Running
  conditions:
  - {type: Provisioned, status: "True", reason: Provisioned, lastTransitionTime: "2026-03-04T08:38:00Z"}
---
apiVersion: hive.openshift.io/v1
kind: ClusterDeployment
metadata: {name: north-2, namespace: north-2, uid: 4b9a1ebc-6f79-5db0-9f40-744892b24052, creationTimestamp: "2026-03-04T13:00:00Z"}
spec: {clusterName: north-2, installed: true, platform: {aws: {region: north}}}
status:
  installStartedTimestamp: "2026-03-04T13:00:00Z"
  installedTimestamp: "2026-03-04T13:41:00Z"
  powerState: Running
  conditions:
  - {type: Provisioned, status: "True", reason: Provisioned, lastTransitionTime: "2026-03-04T13:41:00Z"}
---
apiVersion: hive.openshift.io/v1
kind: ClusterDeployment
metadata: {name: north-3, namespace: north-3, uid: 75a7a749-e5a0-540b-9d6c-359a0132316c, creationTimestamp: "2026-03-04T18:00:00Z"}
spec: {clusterName: north-3, installed: true, platform: {aws: {region: north}}}
status:
  installStartedTimestamp: "2026-03-04T18:00:00Z"
  installedTimestamp: "2026-03-04T18:44:00Z"
  powerState: Running
  conditions:
  - {type: Provisioned, status: "True", reason: Provisioned, lastTransitionTime: "2026-03-04T18:44:00Z"}
---
apiVersion: hive.openshift.io/v1
kind: ClusterDeployment
metadata: {name: north-4, namespace: north-4, uid: a7e4691e-a1eb-5b64-807d-ca01ea10e2cc, creationTimestamp: "2026-03-04T23:00:00Z"}
spec: {clusterName: north-4, installed: true, platform: {aws: {region: north}}}
status:
  installStartedTimestamp: "2026-03-04T23:00:00Z"
  installedTimestamp: "2026-03-04T23:47:00Z"
  powerState: Running
  conditions:
  - {type: Provisioned, status: "True", reason: Provisioned, lastTransitionTime: "2026-03-04T23:47:00Z"}
---
apiVersion: hive.openshift.io/v1
kind: ClusterDeployment
metadata: {name: north-5, namespace: north-5, uid: 4a255869-12e5-55f8-b374-9c580603fc53, creationTimestamp: "2026-03-05T04:00:00Z"}
spec: {clusterName: north-5, installed: true, platform: {aws: {region: north}}}
status:
  installStartedTimestamp: "2026-03-05T04:00:00Z"
  installedTimestamp: "2026-03-05T04:52:00Z"
  powerState: Running
  conditions:
  - {type: Provisioned, status: "True", reason: Provisioned, lastTransitionTime: "2026-03-05T04:52:00Z"}
---
apiVersion: hive.openshift.io/v1
kind: ClusterDeployment
metadata: {name: north-6, namespace: north-6, uid: 3ced96ee-6e51-5819-8fdf-363e6669df16, creationTimestamp: "2026-03-05T09:00:00Z"}
spec: {clusterName: north-6, installed: true, platform: {aws: {region: north}}}
status:
  installStartedTimestamp: "2026-03-05T09:00:00Z"
  installedTimestamp: "2026-03-05T09:49:00Z"
  powerState: Running
  conditions:
  - {type: Provisioned, status: "True", reason: Provisioned, lastTransitionTime: "2026-03-05T09:49:00Z"}
---
apiVersion: hive.openshift.io/v1
kind: ClusterDeployment
metadata: {name: north-7, namespace: north-7, uid: 5f6b0453-1b0c-5881-8a65-912044a58fb9, creationTimestamp: "2026-03-05T14:00:00Z"}
spec: {clusterName: north-7, installed: true, platform: {aws: {region: north}}}
status:
  installStartedTimestamp: "2026-03-05T14:00:00Z"
  installedTimestamp: "2026-03-05T14:55:00Z"
  powerState: Running
  conditions:
  - {type: Provisioned, status: "True", reason: Provisioned, lastTransitionTime: "2026-03-05T14:55:00Z"}
---
apiVersion: hive.openshift.io/v1
kind: ClusterDeployment
metadata: {name: north-8, namespace: north-8, uid: b757b1d3-59a6-5325-99ba-82c7f8d7ba9b, creationTimestamp: "2026-03-05T19:00:00Z"}
spec: {clusterName: north-8, installed: true, platform: {aws: {region: north}}}
status:
  installStartedTimestamp: "2026-03-05T19:00:00Z"
  installedTimestamp: "2026-03-05T19:58:00Z"
  powerState: Running
  conditions:
  - {type: Provisioned, status: "True", reason: Provisioned, lastTransitionTime: "2026-03-05T19:58:00Z"}
---
apiVersion: hive.openshift.io/v1
kind: ClusterDeployment
metadata: {name: east-1, namespace: east-1, uid: 5f1dd044-0fb5-58bb-a57c-9cba3177fba2, creationTimestamp: "2026-03-06T00:00:00Z"}
spec: {clusterName: east-1, installed: true, platform: {aws: {region: east}}}
status:
  installStartedTimestamp: "2026-03-06T00:00:00Z"
  installedTimestamp: "2026-03-06T00:43:00Z"
  powerState: Running
  conditions:
  - {type: Provisioned, status: "True", reason: Provisioned, lastTransitionTime: "2026-03-06T00:43:00Z"}
---
apiVersion: hive.openshift.io/v1
kind: ClusterDeployment
metadata: {name: east-2, namespace: east-2, uid: b4aedbe0-893c-5dfe-a37e-6a61916f8a1c, creationTimestamp: "2026-03-06T05:00:00Z"}
spec: {clusterName: east-2, installed: true, platform: {aws: {region: east}}}
status:
  installStartedTimestamp: "2026-03-06T05:00:00Z"
  installedTimestamp: "2026-03-06T06:02:00Z"
  powerState: Running
  conditions:
  - {type: Provisioned, status: "True", reason: Provisioned, lastTransitionTime: "2026-03-06T06:02:00Z"}
---
apiVersion: hive.openshift.io/v1
kind: ClusterDeployment
metadata: {name: east-3, namespace: east-3, uid: ce29e69a-dd3e-52fc-ace5-531e71dee09a, creationTimestamp: "2026-03-06T10:00:00Z"}
spec: {clusterName: east-3, installed: true, platform: {aws: {region: east}}}
status:
  installStartedTimestamp: "2026-03-06T10:00:00Z"
  installedTimestamp: "2026-03-06T10:51:00Z"
  powerState: Running
  conditions:
  - {type: Provisioned, status: "True", reason: Provisioned, lastTransitionTime: "2026-03-06T10:51:00Z"}
---
apiVersion: hive.openshift.io/v1
kind: ClusterDeployment
metadata: {name: east-4, namespace: east-4, uid: 9a524890-0ecd-58ae-aa88-7f8b4658e6f9, creationTimestamp: "2026-03-06T15:00:00Z"}
spec: {clusterName: east-4, installed: true, platform: {aws: {region: east}}}
status:
  installStartedTimestamp: "2026-03-06T15:00:00Z"
  installedTimestamp: "2026-03-06T15:57:00Z"
  powerState: Running
  conditions:
  - {type: Provisioned, status: "True", reason: Provisioned, lastTransitionTime: "2026-03-06T15:57:00Z"}
---
apiVersion: hive.openshift.io/v1
kind: ClusterDeployment
metadata: {name: east-5, namespace: east-5, uid: 3fbc3f83-7851-5ad4-8d75-85039b9a6e72, creationTimestamp: "2026-03-06T20:00:00Z"}
spec: {clusterName: east-5, installed: true, platform: {aws: {region: east}}}
status:
  installStartedTimestamp: "2026-03-06T20:00:00Z"
  installedTimestamp: "2026-03-06T21:08:00Z"
  powerState: Running
  conditions:
  - {type: Provisioned, status: "True", reason: Provisioned, lastTransitionTime: "2026-03-06T21:08:00Z"}
---
apiVersion: hive.openshift.io/v1
kind: ClusterDeployment
metadata: {name: east-6, namespace: east-6, uid: 54835dd1-0bef-528f-a2b9-32490d54f571, creationTimestamp: "2026-03-07T01:00:00Z"}
spec: {clusterName: east-6, installed: true, platform: {aws: {region: east}}}
status:
  installStartedTimestamp: "2026-03-07T01:00:00Z"
  installedTimestamp: "2026-03-07T01:46:00Z"
  powerState: Running
  conditions:
  - {type: Provisioned, status: "True", reason: Provisioned, lastTransitionTime: "2026-03-07T01:46:00Z"}
---
apiVersion: hive.openshift.io/v1
kind: ClusterDeployment
metadata: {name: east-7, namespace: east-7, uid: 00b56347-a556-5220-a391-0395b36019e8, creationTimestamp: "2026-03-07T06:00:00Z"}
spec: {clusterName: east-7, installed: true, platform: {aws: {region: east}}}
status:
  installStartedTimestamp: "2026-03-07T06:00:00Z"
  installedTimestamp: "2026-03-07T07:12:00Z"
  powerState: Running
  conditions:
  - {type: Provisioned, status: "True", reason: Provisioned, lastTransitionTime: "2026-03-07T07:12:00Z"}
---
apiVersion: hive.openshift.io/v1
kind: ClusterDeployment
metadata: {name: east-8, namespace: east-8, uid: 43f6e948-6869-542b-8a8c-e0bfe5e5b592, creationTimestamp: "2026-03-07T11:00:00Z"}
spec: {clusterName: east-8, installed: true, platform: {aws: {region: east}}}
status:
  installStartedTimestamp: "2026-03-07T11:00:00Z"
  installedTimestamp: "2026-03-07T11:53:00Z"
  powerState: Running
  conditions:
  - {type: Provisioned, status: "True", reason: Provisioned, lastTransitionTime: "2026-03-07T11:53:00Z"}
---
apiVersion: hive.openshift.io/v1
kind: ClusterDeployment
metadata: {name: west-1, namespace: west-1, uid: d0832e68-51d0-51b7-b8d0-5df230a668df, creationTimestamp: "2026-03-07T16:00:00Z"}
spec: {clusterName: west-1, installed: true, platform: {aws: {region: west}}}
status:
  installStartedTimestamp: "2026-03-07T16:00:00Z"
  installedTimestamp: "2026-03-07T17:24:00Z"
  powerState: Running
  conditions:
  - {type: Provisioned, status: "True", reason: Provisioned, lastTransitionTime: "2026-03-07T17:24:00Z"}
---
apiVersion: hive.openshift.io/v1
kind: ClusterDeployment
metadata: {name: west-2, namespace: west-2, uid: 4f9f7486-f529-59ce-8d56-3dd9949ae02f, creationTimestamp: "2026-03-07T21:00:00Z"}
spec: {clusterName: west-2, installed: true, platform: {aws: {region: west}}}
status:
  installStartedTimestamp: "2026-03-07T21:00:00Z"
  installedTimestamp: "2026-03-07T21:59:00Z"
  powerState: Running
  conditions:
  - {type: Provisioned, status: "True", reason: Provisioned, lastTransitionTime: "2026-03-07T21:59:00Z"}
---
apiVersion: hive.openshift.io/v1
kind: ClusterDeployment
metadata: {name: west-3, namespace: west-3, uid: 677c43f9-08ec-5a09-a5ef-2e65b27e3055, creationTimestamp: "2026-03-08T02:00:00Z"}
spec: {clusterName: west-3, installed: true, platform: {aws: {region: west}}}
status:
  installStartedTimestamp: "2026-03-08T02:00:00Z"
  installedTimestamp: "2026-03-08T02:48:00Z"
  powerState: Running
  conditions:
  - {type: Provisioned, status: "True", reason: Provisioned, lastTransitionTime: "2026-03-08T02:48:00Z"}
---
apiVersion: hive.openshift.io/v1
kind: ClusterDeployment
metadata: {name: west-4, namespace: west-4, uid: 3f5e38cc-b944-5c63-bcd1-02f0714f8b71, creationTimestamp: "2026-03-08T07:00:00Z"}
spec: {clusterName: west-4, installed: true, platform: {aws: {region: west}}}
status:
  installStartedTimestamp: "2026-03-08T07:00:00Z"
  installedTimestamp: "2026-03-08T08:05:00Z"
  powerState: Running
  conditions:
  - {type: Provisioned, status: "True", reason: Provisioned, lastTransitionTime: "2026-03-08T08:05:00Z"}
---
apiVersion: hive.openshift.io/v1
kind: ClusterDeployment
metadata: {name: west-5, namespace: west-5, uid: 723a48e9-a675-5867-89fe-bcc0ab9febf8, creationTimestamp: "2026-03-08T12:00:00Z"}
spec: {clusterName: west-5, installed: true, platform: {aws: {region: west}}}
status:
  installStartedTimestamp: "2026-03-08T12:00:00Z"
  installedTimestamp: "2026-03-08T13:50:00Z"
  powerState: Running
  conditions:
  - {type: Provisioned, status: "True", reason: Provisioned, lastTransitionTime: "2026-03-08T13:50:00Z"}
---
apiVersion: hive.openshift.io/v1
kind: ClusterDeployment
metadata: {name: west-6, namespace: west-6, uid: 0cd5b358-3d5e-5825-a8d7-30c657055908, creationTimestamp: "2026-03-08T17:00:00Z"}
spec: {clusterName: west-6, installed: true, platform: {aws: {region: west}}}
status:
  installStartedTimestamp: "2026-03-08T17:00:00Z"
  installedTimestamp: "2026-03-08T17:54:00Z"
  powerState: Running
  conditions:
  - {type: Provisioned, status: "True", reason: Provisioned, lastTransitionTime: "2026-03-08T17:54:00Z"}
---
apiVersion: hive.openshift.io/v1
kind: ClusterDeployment
metadata: {name: west-7, namespace: west-7, uid: b6435670-8662-50f3-aaf8-342003950825, creationTimestamp: "2026-03-08T22:00:00Z"}
spec: {clusterName: west-7, installed: true, platform: {aws: {region: west}}}
status:
  installStartedTimestamp: "2026-03-08T22:00:00Z"
  installedTimestamp: "2026-03-08T22:42:00Z"
  powerState: Running
  conditions:
  - {type: Provisioned, status: "True", reason: Provisioned, lastTransitionTime: "2026-03-08T22:42:00Z"}
---
apiVersion: hive.openshift.io/v1
kind: ClusterDeployment
metadata: {name: west-8, namespace: west-8, uid: 4a9bd9cd-f815-51d7-9336-31e53c6a8b7a, creationTimestamp: "2026-03-09T03:00:00Z"}
spec: {clusterName: west-8, installed: true, platform: {aws: {region: west}}}
status:
  installStartedTimestamp: "2026-03-09T03:00:00Z"
  installedTimestamp: "2026-03-09T03:56:00Z"
  powerState: Running
  conditions:
  - {type: Provisioned, status: "True", reason: Provisioned, lastTransitionTime: "2026-03-09T03:56:00Z"}
