extends Node
## A game that only joins the link, at any address after "--", among the test
## scene's obstacles. The editor's `fire` spawns all that flies in it.


func _ready() -> void:
	if ResourceLoader.exists("res://arcwright/test/scene.tscn"):
		var level: Node = load("res://arcwright/test/scene.tscn").instantiate()
		level.get_node("Designs").free()
		add_child(level)
	var link: Node = load("res://arcwright/link.tscn").instantiate()
	add_child(link)
	for address in OS.get_cmdline_user_args():
		link.url = address
	link.revised.connect(func(revision: int) -> void: print("revision ", revision))
	link.unlinked.connect(print.bind("unlinked"))
	print("ready")
