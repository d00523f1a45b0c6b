// Engines as a designer knows them.
#pragma once

#include "physics/profile.h"

#include <QColor>
#include <QComboBox>

namespace arcwright::ui {

// Its index is the engine's place in `allEngines`.
QComboBox* makeEnginePicker(QWidget* parent = nullptr);

QColor colorOf(Exactness exactness);

// Rich text: how exact the flight and the contacts are, with or without the details.
QString exactnessText(const EngineProfile& profile, bool withDetails);

QString claimText(const QString& part, const Claim& claim, bool withDetails);

}  // namespace arcwright::ui
