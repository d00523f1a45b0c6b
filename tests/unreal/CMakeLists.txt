# The Unreal plugin, compiled against a stand-in for the engine.
