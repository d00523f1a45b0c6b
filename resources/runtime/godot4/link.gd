class_name ArcwrightLink
extends Node
## Joins Arcwright's live link. Exported objects then take the editor's values, and report their
## paths. Without an address it does nothing, and it never waits for the editor.

## The game has the editor's values: for the first time, or after an edit.
signal revised(revision: int)
signal unlinked

const _PROTOCOL := 1
const _ADDRESS_FILE := "res://.godot/arcwright_link.txt"
const _LOOPBACK := "^ws://(127\\.0\\.0\\.1|localhost):\\d+/[\\w.~-]*$"
const _REPLACED := 4000 # the close code, when another game has joined
const _RETRY_INTERVAL := 1000 # ms
const _REPORT_INTERVAL := 8 # ms, however fast the game runs
const _MOST_UNSENT := 4 << 20 # bytes
const _MOST_BYTES_A_SECOND := 12 << 20

## As the editor shows it. If empty, it is the environment's ARCWRIGHT_LINK, or else what the editor
## has written into the project.
@export var url: String:
	set(value):
		url = value
		if is_inside_tree() and value.strip_edges() != _address:
			_leave()
			_connect()
## What the editor fires starts here. If empty, it starts as designed.
@export var muzzle: Node
## Those that the editor can fire.
@export var scenes: Array[PackedScene] = []
## Of a 2D game, for the gravity that it reports.
@export var pixels_per_metre: float = 100.0

var _socket: WebSocketPeer
var _address: String
var _shunned_address: String
var _next_try: int # ms
var _next_report: int
var _bytes_allowed: float
var _has_said_hello: bool
var _revision: int = -1
var _dimensions: int # of the editor's world; 0 until that is known
var _settings: Dictionary
var _news: Array[Dictionary] = [] # since the last revision
var _reporter: ArcwrightLinkReporter


func _init() -> void:
	process_mode = PROCESS_MODE_ALWAYS


func _enter_tree() -> void:
	_connect()


func _exit_tree() -> void:
	_leave()


func _process(_delta: float) -> void:
	if not _socket:
		if Time.get_ticks_msec() >= _next_try:
			_connect()
		return
	_socket.poll()
	match _socket.get_ready_state():
		WebSocketPeer.STATE_OPEN:
			_converse()
		WebSocketPeer.STATE_CLOSED:
			if _socket.get_close_code() == _REPLACED:
				_shunned_address = _address
			_leave()


func is_linked() -> bool:
	return _revision >= 0


func _find_address() -> String:
	var address := url if url else OS.get_environment("ARCWRIGHT_LINK")
	if address.is_empty() and FileAccess.file_exists(_ADDRESS_FILE):
		address = FileAccess.get_file_as_string(_ADDRESS_FILE)
	return address.strip_edges()


func _connect() -> void:
	_next_try = Time.get_ticks_msec() + _RETRY_INTERVAL
	_address = _find_address()
	if _address.is_empty() or _address == _shunned_address:
		return
	if not RegEx.create_from_string(_LOOPBACK).search(_address):
		push_warning("Arcwright's link joins only ws://127.0.0.1:PORT/TOKEN.")
		_shunned_address = _address
		return
	_socket = WebSocketPeer.new()
	_socket.inbound_buffer_size = 2 * _MOST_UNSENT
	_socket.outbound_buffer_size = 2 * _MOST_UNSENT
	_socket.max_queued_packets = 1 << 14
	if _socket.connect_to_url(_address) != OK:
		_socket = null
		return
	# From now, so that what is spawned with the link has its first steps too.
	_reporter = ArcwrightLinkReporter.new(get_tree())


func _leave() -> void:
	if _socket and _socket.get_ready_state() == WebSocketPeer.STATE_OPEN:
		if is_linked():
			_report()
		_socket.close()
	var was_linked := is_linked()
	_socket = null
	_reporter = null
	_has_said_hello = false
	_revision = -1
	_dimensions = 0
	_news.clear()
	if was_linked:
		unlinked.emit()


func _converse() -> void:
	if not _has_said_hello:
		_has_said_hello = true
		var version := Engine.get_version_info()
		var game := "Godot %d.%d" % [version.major, version.minor]
		_send({type = "hello", protocol = _PROTOCOL, game = game})
	var json := JSON.new()
	while _socket and _socket.get_available_packet_count() > 0:
		var text := _socket.get_packet().get_string_from_utf8()
		if json.parse(text) == OK and json.data is Dictionary:
			_take(json.data)
	if _dimensions > 0 and _settings != _read_settings():
		_settings = _read_settings()
		_send(_settings)
	if is_linked() and Time.get_ticks_msec() >= _next_report:
		_report()


func _take(message: Dictionary) -> void:
	var has_values: bool = message.get("values") is Dictionary
	match message.get("type"):
		"world" when has_values:
			_news.append(message)
			_dimensions = 2 if is_same(message.values.get("dimensions"), 2.0) else 3
			_settings = {}
		"design" when has_values and message.get("name") is String:
			_news.append(message)
		"revision" when message.get("number") is float:
			_revision = int(message.number)
			var game := ArcwrightGame.shared()
			game.designs = game.designs if game.designs else ArcwrightLinkDesigns.new()
			game.designs.revise(_news, _revision, scenes)
			_news = []
			revised.emit(_revision)
		"fire" when is_linked() and message.get("name") is String:
			_fire(message.name)


func _fire(design_name: String) -> void:
	var has_muzzle := is_instance_valid(muzzle) and muzzle.is_inside_tree()
	# What has a launcher is designed to start from that.
	for weapon: Node in [] if has_muzzle else get_tree().get_nodes_in_group(ArcwrightGame.WEAPONS):
		var is_mounted: bool = weapon.shot and weapon.fires_on_cue and weapon.shooter
		if is_mounted and weapon.design().design_name == design_name:
			weapon.fire_one()
			return
	var scene := ArcwrightGame.shared().designs.scene_of(design_name)
	if not scene:
		_send({type = "problem", text = "The game has no \"%s\". Export it first." % design_name})
		return
	var node := scene.instantiate()
	var flight := ArcwrightFlight.of(node)
	flight.origin = ArcwrightFlight.Origin.new()
	if flight.kind != "aircraft":
		node.frees_at_end = true
	if has_muzzle and flight.kind != "aircraft":
		node.shooter = ArcwrightGame.body_above(muzzle)
	ArcwrightGame.stage_of(muzzle if has_muzzle else self).add_child(node)
	if has_muzzle:
		flight.space.place(node, flight.space.pose_of(muzzle))


func _read_settings() -> Dictionary:
	var is_flat := _dimensions == 2
	var space := ArcwrightSpace.new(pixels_per_metre if is_flat else 0.0)
	var world: Resource = get_viewport().call(&"find_world_2d" if is_flat else &"find_world_3d")
	# These are AREA_PARAM_GRAVITY and AREA_PARAM_GRAVITY_VECTOR, in both servers.
	var strength: float = space.server.area_get_param(world.space, 1)
	var pull: Variant = space.server.area_get_param(world.space, 2) * strength
	var engine: String = "DEFAULT" if is_flat else space.setting("physics_engine")
	const IDS := {"DEFAULT": "godot4", "GodotPhysics3D": "godot4", "Jolt Physics": "godot4-jolt"}
	return {
		type = "settings",
		engine = IDS.get(engine, engine),
		timestep = ArcwrightGame.tick(),
		gravity = ArcwrightLinkReporter.list_of(space.vector_from(pull)),
	}


func _report() -> void:
	var now := Time.get_ticks_msec()
	var since := (now - _next_report + _REPORT_INTERVAL) / 1000.0
	_bytes_allowed = minf(_bytes_allowed + since * _MOST_BYTES_A_SECOND, _MOST_BYTES_A_SECOND)
	_next_report = now + _REPORT_INTERVAL
	var part := _reporter.take_part(_has_room())
	while part:
		_send(part)
		part = _reporter.take_part(_has_room())


func _has_room() -> bool:
	return _bytes_allowed > 0.0 and _socket.get_current_outbound_buffered_amount() < _MOST_UNSENT


func _send(message: Dictionary) -> void:
	var text := JSON.stringify(message, "", false)
	var unsent := _socket.get_current_outbound_buffered_amount() + text.length()
	# An editor that has stalled for so long gets a new connection.
	if unsent > 1.5 * _MOST_UNSENT:
		_socket.close(-1)
	elif _socket.get_ready_state() == WebSocketPeer.STATE_OPEN:
		_socket.send_text(text)
	_bytes_allowed -= text.length()
