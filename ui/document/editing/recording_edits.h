// Edits to recordings and to the comparison. Each is one undo step.
#pragma once

#include "document/workspace.h"

namespace arcwright::ui {

// Chooses trails that suit it. If it was read round the origin of `neighbour`, it is placed as that
// is, and on the same clock if they were flown together.
void prepareNewRecording(Recording& recording, const LoadedRecording& loaded,
                         const Recording* neighbour, const LoadedRecording* neighbourLoaded);

// Adds it if it has no name, or else gives its file and its options to the one of that name.
// Returns the name, or nothing if that one is gone.
std::string putRecording(Document& document, const Recording& recording);

// The one recording that is selected, or has a track selected, or null.
const Recording* selectedRecording(const Document& document);

// Compares two selected tracks. With one, the other is its likeliest partner: a prediction for a
// recording, and a recording for a prediction. Returns whether there are two.
bool compareSelection(Document& document, const ActorList& actors);

// Whether the compared tracks can be aligned: one is recorded, and the other isn't in that
// recording.
bool canAlign(const Document& document, const ActorList& actors);
// Moves that recording so that the two set off together.
void alignCompared(Workspace& workspace);
// Compares the selected recording with a prediction, and aligns it to that.
void alignSelection(Workspace& workspace);

}  // namespace arcwright::ui
