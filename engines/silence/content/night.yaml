# The night's schedule, by the bunker's clock. The acts and the finale's machinery belong to the rules.
schema: 1
beats:
  - {at: "02:43", visit: lanskoy, until: "02:49", scene: lanskoy_tea}
  - {at: "02:47", signal: m1, scene: first_alarm}
  - {at: "02:49", call: sedykh, scene: sedykh_first, missed: sedykh_missed, if: [not reported_m1]}
  - {at: "02:55", call: maya, scene: maya_1, missed: maya_1_missed}

  - {at: "03:01", signal: short}
  - {at: "03:06", scene: night_radio}
  - {at: "03:08", call: laundry, scene: laundry, missed: laundry_missed}
  - {at: "03:11", signal: short}
  - {at: "03:17", call: adrian, scene: adrian_1, missed: adrian_missed}
  - {at: "03:21", signal: short}
  - {at: "03:26", call: elena, scene: elena, missed: elena_missed}
  - {at: "03:30", signal: m2, scene: second_alarm}
  - {at: "03:32", call: sedykh, scene: sedykh_second, missed: sedykh_missed, if: [not reported_m2]}
  - {at: "03:36", call: khramov, scene: khramov_1, missed: khramov_missed}
  - {at: "03:38", signal: short}
  - {at: "03:42", scene: after_the_minister}
  - {at: "03:44", visit: belova, until: "03:50", scene: belova_1}

  - {at: "03:52", call: lanskoy, scene: lanskoy_mistake, missed: lanskoy_missed}
  - {at: "03:56", signal: m3, scene: third_alarm}
  - {at: "03:58", call: sedykh, scene: sedykh_third, missed: sedykh_missed, if: [not reported_m3]}
  - {at: "04:03", signal: short}
  - {at: "04:08", scene: car_in_the_yard}
  - {at: "04:10", visit: ratnikov, until: "04:20", scene: ratnikov_1}
  - {at: "04:13", signal: short}
  - {at: "04:19", call: adrian, scene: adrian_2, missed: adrian_missed}
  - {at: "04:24", signal: m4, scene: fourth_alarm}
  - {at: "04:26", call: sedykh, scene: sedykh_fourth, missed: sedykh_missed, if: [not reported_m4]}
  - {at: "04:30", scene: cabinet_runs}
  - {at: "04:31", call: belova, scene: belova_2, missed: belova_missed}
  - {at: "04:33", signal: short}
  - {at: "04:36", visit: belova, until: "04:42", scene: belova_3}
  - {at: "04:40", call: maya, scene: maya_2, missed: maya_2_missed}
  - {at: "04:42", signal: short}
  - {at: "04:46", visit: lanskoy, scene: lanskoy_last}

  - {at: "04:52", signal: m5, scene: fifth_alarm}
  - {at: "04:53", call: sedykh, scene: sedykh_fifth, missed: sedykh_missed, if: [not reported_m5]}
  - {at: "04:55", visit: belova}
  - {at: "04:55", visit: ratnikov, scene: general_returns}
  - {at: "04:56", call: maya, scene: maya_3, missed: maya_3_missed}
  - {at: "04:57", call: adrian, scene: adrian_3, missed: adrian_missed}
  - {at: "04:59", call: khramov, scene: khramov_2, missed: khramov_2_missed}
