#include "exchange/godot/godot_scenes/godot_script.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace arcwright {
namespace {

constexpr qint64 longestScript = 1 << 20;  // bytes

// With its lines where they were.
QString withoutComments(QString source, bool isCSharp) {
    static const QRegularExpression gdscript(R"(#[^\n]*)");
    static const QRegularExpression csharp(R"((?<!:)//[^\n]*)");
    return source.replace("\r\n", "\n").replace('\r', '\n').remove(isCSharp ? csharp : gdscript);
}

// One without a value is 0, and counts only if the scene sets it.
void addMembers(const QString& code, const Field& start, bool isCSharp, std::vector<Field>& found) {
    static const QString number = R"((-?\s*(?:\d[\d_]*\.?[\d_]*|\.\d+)(?:[eE][-+]?\d+)?))";
    // A member of a GDScript class is not indented, and one in C# has a modifier or an attribute.
    static const QRegularExpression gdscript(
        R"(^(?:@\w+(?:\(.*?\))?\s+|static\s+)*(?:var|const)\s+(\w+)\s*(?::\s*(?:float|int)?\s*)?(?:=\s*)" +
            number + R"(\s*)?(?:[:;]\s*(?:[gs]et\b.*)?)?$)",
        QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression csharp(
        R"(^\s*(?:\[.*\]\s*|(?:public|private|protected|internal|static|readonly|const)\s+)+)"
        R"((?:float|double|int)\s+(\w+)\s*(?:\{[^}]*\}\s*)?(?:=\s*)" +
            number + R"([fFdD]?\s*)?;?\s*$)",
        QRegularExpression::UseUnicodePropertiesOption);
    int line = start.line;
    for (const QString& text : code.split('\n')) {
        const QRegularExpressionMatch match = (isCSharp ? csharp : gdscript).match(text);
        const std::string name = match.captured(1).toStdString();
        if (match.hasMatch() && std::ranges::find(found, name, &Field::key) == found.end()) {
            found.push_back(
                {name, match.captured(2).remove('_').remove(' ').toStdString(), start.file, line});
        }
        ++line;
    }
}

}  // namespace

const GodotScript* GodotScripts::of(const GodotNode& node) {
    const Field* reference = referenceAt(node.fields, "script");
    if (!reference) return nullptr;
    const auto [entry, isNew] = m_scripts.try_emplace({reference->file, reference->text});
    GodotScript& script = entry->second;
    if (!isNew) return &script;
    script.path = m_resources.pathOf(*reference);
    if (reference->text.starts_with("Sub")) {
        const GodotResource builtIn = m_resources.resourceOf(*reference);
        if (const Field* source = findField(builtIn.fields, "script/source"))
            read(QString::fromStdString(unquoted(source->text)), *source, script, 0);
    } else if (const QString file = m_resources.locate(*reference).file; !file.isEmpty()) {
        read(headOf(file, longestScript), {{}, {}, file, 1}, script, 0);
    }
    return &script;
}

std::vector<Field> GodotScripts::numbersOf(const GodotNode& node) {
    const GodotScript* script = of(node);
    if (!script) return {};
    std::vector<Field> numbers;
    for (const Field& member : script->numbers) {
        const Field* set = findField(node.fields, member.key);
        const Field& field = set ? *set : member;
        bool isNumber = false;
        const double value = QByteArray::fromStdString(field.text).toDouble(&isNumber);
        if (isNumber && std::isfinite(value)) numbers.push_back(field);
    }
    return numbers;
}

void GodotScripts::read(const QString& source, const Field& start, GodotScript& script,
                        std::size_t depth) {
    static const QString solid =
        R"((?:StaticBody|CollisionShape|CollisionPolygon|CSG[A-Za-z]+)[23]D)";
    static const QRegularExpression makesCollision(
        solid + R"(\.new\(|\bnew\s+)" + solid +
        R"(|(?i:\b(?:create_?(?:trimesh|convex|multiple_?convex)_?(?:collisions?|shape))"
        R"(|set_?cell(?:_?item)?|set_?cells_?terrain_?\w+|body_?add_?shape)\s*\())");
    static const QRegularExpression addsScenes(R"(\b[iI]nstantiate\b)");
    static const QRegularExpression gravity(R"(/default_gravity"|\b(?:get_gravity|GetGravity)\()");
    const bool isCSharp = hasSuffix(start.file, {"cs"});
    const QString code = withoutComments(source, isCSharp);
    addMembers(code, start, isCSharp, script.numbers);
    script.makesCollision |= code.contains(makesCollision);
    script.runsInEditor |= code.contains(isCSharp ? "[Tool]" : "@tool");
    script.addsScenes |= code.contains(addsScenes);
    script.usesProjectGravity |= code.contains(gravity);
    const QString base = depth < limits::engineNesting ? baseOf(code, start.file) : QString();
    if (!base.isEmpty()) read(headOf(base, longestScript), {{}, {}, base, 1}, script, depth + 1);
}

// The file of the script that it extends, or empty for one of Godot's own classes.
QString GodotScripts::baseOf(const QString& code, const QString& file) {
    static const QRegularExpression extends(
        R"re((?:^(?:class_name\s+\w+\s+)?extends\s+|\bpartial\s+class\s+\w+\s*:\s*)(?:["'](.+?)["']|(\w+)))re",
        QRegularExpression::MultilineOption | QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression className(R"(\b(?:class_name|partial\s+class)\s+(\w+))",
                                              QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression builtIn(R"(^(?:Node|Control|(?:Node|Area|\w+Body)[23]D)?$)");
    GodotPaths& paths = m_resources.project().paths();
    const QRegularExpressionMatch match = extends.match(code);
    if (!match.captured(1).isEmpty())
        return paths.locate({}, match.captured(1).toStdString(), file).file;
    if (match.captured(2).contains(builtIn)) return {};
    if (!m_classes) {
        m_classes.emplace();
        for (const QString& each : paths.files()) {
            if (hasSuffix(each, {"gd", "cs"}))
                m_classes->emplace(className.match(headOf(each, 4096)).captured(1), each);
        }
    }
    const auto found = m_classes->find(match.captured(2));
    return found != m_classes->end() && paths.mayRead(found->second) ? found->second : QString();
}

}  // namespace arcwright
