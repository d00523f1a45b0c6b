#include "exchange/godot/godot_scenes/godot_binary.h"
#include "scene/translation.h"

namespace arcwright {

std::vector<Section> unbundledNodes(const Field& bundle, std::size_t& valuesSpent) {
    constexpr std::size_t none = 0x7FFFFFFF;
    constexpr std::size_t marked = 1U << 30U;     // a parent given by its path, or a placeholder
    constexpr std::size_t nameRange = 1U << 18U;  // above it is the node's index, from 1

    const Record tables = entriesOf(bundle);
    const auto table = [&](const char* key) {
        return tables.contains(key) ? itemsOf(tables.at(key)) : std::vector<Field>();
    };
    const auto item = [&](const auto& list, std::size_t index) -> const auto& {
        if (index >= list.size()) refuse(bundle, tr("is damaged"));
        return list[index];
    };
    const std::vector<Field> names = table("names");
    const std::vector<Field> values = table("variants");
    const std::vector<Field> nodePaths = table("node_paths");
    const std::vector<double> words =
        tables.contains("nodes") ? numbersOf(tables.at("nodes"), 0) : std::vector<double>();
    std::size_t at = 0;
    const auto next = [&] {
        const double word = item(words, at++);
        return word < 0.0 || word > none ? none : static_cast<std::size_t>(word);
    };

    std::vector<Section> nodes;
    std::vector<std::string> paths;
    while (at < words.size()) {
        Section node{{{}, "node", bundle.file, 0}, {}, {}};
        const auto set = [&](Record& record, const std::string& key, const std::string& text) {
            spendValues(valuesSpent, 1 + text.size() / 200, bundle.file);
            record[key] = {key, text, bundle.file, 0};
        };
        const std::size_t parent = next();
        next();  // its owner
        if (const std::size_t type = next(); type != none)
            set(node.attributes, "type", item(names, type).text);
        const std::size_t name = next();
        set(node.attributes, "name", item(names, name % nameRange).text);
        if (name >= nameRange) set(node.attributes, "index", std::to_string(name / nameRange - 1));
        if (const std::size_t instance = next(); instance != none) {
            set(node.attributes, instance >= marked ? "instance_placeholder" : "instance",
                item(values, instance % marked).text);
        }
        std::string path = ".";
        if (parent != none) {
            path = parent >= marked ? argumentsOf(item(nodePaths, parent % marked))
                                    : item(paths, parent);
            if (path.starts_with("./")) path.erase(0, 2);
            set(node.attributes, "parent", '"' + path + '"');
            path.append("/").append(stringAt(node.attributes, "name"));
        } else if (tables.contains("base_scene")) {
            const auto base = static_cast<std::size_t>(integerAt(tables, "base_scene", 0, 0, none));
            set(node.attributes, "instance", item(values, base).text);
        }
        for (std::size_t count = next(); count > 0; --count) {
            const std::string key = unquoted(item(names, next() % marked).text);
            set(node.fields, key, item(values, next()).text);
        }
        for (std::size_t groups = next(); groups > 0; --groups) next();
        paths.push_back(std::move(path));
        nodes.push_back(std::move(node));
    }
    return nodes;
}

}  // namespace arcwright
