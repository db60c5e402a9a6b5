# The floor plan's texts.
format: 1

texts:
  plan_legend: Gestures and keys
  plan_arrange: Arrange rooms and devices
  plan_zoom_in: Zoom in
  plan_zoom_out: Zoom out
  plan_fit: Show the whole house

  # The strip under the plan, and the legend.
  plan_gestures: Draw on a device
  plan_key: Key
  plan_tap: this
  plan_loop: these
  plan_tick: "on"
  plan_cross: "off"
  plan_up: more
  plan_down: less
  plan_question: ask
  plan_tap_means: "Tap: “this”, or on a floor, “here”"
  plan_loop_means: "Loop around several: “these”"
  plan_tick_means: "Tick: on, open, or yes. A lock, a door or a guarded device opens only on a yes in words."
  plan_cross_means: "Cross: off, shut, or no"
  plan_up_means: "Stroke up: more"
  plan_down_means: "Stroke down: less"
  plan_question_means: "Question mark: how is it set?"
  plan_pending_means: "Clock: something is scheduled for it"
  plan_doodle_means: Any other doodle changes nothing.
  plan_move_hint: Tab to the plan to use the keys. Arrows, [ and ] move the ring; a comma adds to a group.
  plan_open_hint: Right-click, touch and hold, or press Enter to set a device by hand.
  plan_listener_hint: Drag the person to the room that you are in.
  plan_zoom_hint: "Zoom: wheel, pinch, + and -. Pan: middle button, two fingers, Shift and arrows. Home shows all."
  plan_arrange_hint: Drag rooms and devices, or use Shift and arrows.
  plan_no_space: The room does not fit there.
  plan_too_many: That group is too large for one gesture.
  plan_unknown: not known
  plan_idle: idle
  plan_pending: something is scheduled
  plan_grouped: in the group
  plan_belief: "meant: {percent}%"

  # The panel. `plan_ATTRIBUTE_VALUE` names a switch's button, and `plan_label_ATTRIBUTE` a control.
  plan_power_true: "On"
  plan_power_false: "Off"
  plan_muted_true: Muted
  plan_muted_false: Sound on
  plan_locked_true: Locked
  plan_locked_false: Unlocked
  plan_open_true: Open
  plan_open_false: Shut
  plan_oscillating_true: Swinging
  plan_oscillating_false: Fixed
  plan_moving_true: Moving
  plan_moving_false: Stopped
  plan_running_true: Run
  plan_running_false: Ready
  plan_motion_true: Motion
  plan_motion_false: No motion
  plan_leak_true: Leak
  plan_leak_false: No leak
  plan_sure_running: "Run {device}?"
  plan_sure_locked: "Unlock the {device}?"
  plan_sure_open: "Open the {device}?"
  plan_sure_power: "Switch on the {device}?"
  plan_sure_position: "Open the {device}?"
  plan_sure: "Change the {device}?"
  plan_less: Down
  plan_more: Up
  plan_label_measured: room now
  plan_every_room: every room
  plan_yes: "Yes"
  plan_cancel: Cancel
