#include "scene/parameter.h"

namespace arcwright {

template <>
std::span<const Parameter<Bookmark>> parametersOf() {
    static const std::vector<Parameter<Bookmark>> parameters{
        {{.key = "time",
          .label = "Time",
          .unit = "s",
          .limit = Limit::timeShift,
          .alwaysWritten = true,
          .help = "Where it is on the timeline."},
         field<Bookmark, &Bookmark::time>()},
        {{.key = "note", .label = "Note", .help = "Any text."}, field<Bookmark, &Bookmark::note>()},
    };
    return parameters;
}

template <>
std::span<const Parameter<Trim>> parametersOf() {
    static const std::vector<Parameter<Trim>> parameters{
        {{.key = "in",
          .label = "In point",
          .unit = "s",
          .limit = Limit::timeShift,
          .help = "Where playback and saved runs start."},
         field<Trim, &Trim::in>()},
        {{.key = "out",
          .label = "Out point",
          .unit = "s",
          .limit = Limit::timeShift,
          .help = "Where they end."},
         field<Trim, &Trim::out>()},
    };
    return parameters;
}

}  // namespace arcwright
