// What the reader of each engine fills an Import with.
#pragma once

#include "exchange/import/import.h"
#include "exchange/import/record.h"
#include "scene/translation.h"

#include <array>

namespace arcwright {

// Sets an object's parameters, and keeps a finding for each. A later value replaces an earlier one.
template <typename Owner>
class ImportBuilder {
public:
    explicit ImportBuilder(Import& import, Owner start = {})
        : m_import(import), m_owner(std::move(start)) {}

    Owner& owner() { return m_owner; }

    // A value that the parameter doesn't allow is refused, with the field's line.
    void take(std::string_view key, const Value& value, const Field& from,
              const std::string& remark = {});
    // The field's number, if there is a field. It stands for a flag or a choice, too.
    void takeNumber(std::string_view key, const Field* from);
    void assume(std::string_view key, const Value& value, const std::string& reason);

    // Adds the object to the scene, under a free name.
    void finish(const std::string& name = {});

private:
    Import& m_import;
    Owner m_owner;
    std::map<std::string_view, Finding> m_findings;
};

// What an import has to say about a body. It is kept apart from the name, as many may share it.
struct BodyRemark {
    std::string_view sentence;  // translatable; %1 is the body, and %2 and %3 are the details
    std::array<std::string, 2> details{};

    auto operator<=>(const BodyRemark&) const = default;
    std::string about(std::string_view body) const {
        return tr(sentence, body, details[0], details[1]);
    }
};

// "9.81 m/s²", "yes" or "Capsule"
std::string valueText(const Value& value, const ParameterInfo& info);

// Each adds the file's bodies, aircraft and missiles, and sets the world. With `objects`, the file
// is a level, and only those are wanted: paths as in its LevelContents.
void importUnity(const QString& path, const std::optional<Names>& objects, Import& import);
void importGodot(const QString& path, const std::optional<Names>& objects, double pixelsPerMetre,
                 Import& import);

// Each sets only the world, from the project around the file.
void importUnityWorld(const QString& path, bool is2d, Import& import);
void importGodotWorld(const QString& path, bool is2d, double pixelsPerMetre, Import& import);

// Without the dust that a change of unit leaves.
double tidied(double number);
glm::dvec3 tidied(const glm::dvec3& vector);

}  // namespace arcwright
