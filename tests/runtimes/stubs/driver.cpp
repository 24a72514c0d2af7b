// Plays instance 1 of a component as Unreal would. The test puts every export's source, and findComponent(), before it.
// The arguments are the export's prefix, its number of layers, and then commands.
#include <iterator>
#include <sstream>

namespace {

void print(const std::vector<double>& numbers)
{
    for (std::size_t index = 0; index < numbers.size(); ++index)
        std::printf("%c%.9g", index == 0 ? '[' : ',', numbers[index]);
    std::puts("]");
}

using InstancedMeshes = std::vector<UInstancedStaticMeshComponent>;

void obey(auto& component, InstancedMeshes& layers, const std::vector<std::string>& words)
{
    const auto number = [&](int index) { return std::stof(words.at(index)); };
    const std::string& verb = words[0];
    const FString name = words.size() > 1 ? words[1].c_str() : "";
    if (verb == "time") {
        UActorComponent::world.seconds = number(1);
    } else if (verb == "tick") {
        if (component.PrimaryComponentTick.bCanEverTick)
            component.TickComponent(0, LEVELTICK_All, nullptr);
    } else if (verb == "play") {
        component.CrossFade(1, name, number(2), number(3), number(4));
    } else if (verb == "trigger") {
        component.Trigger(1, name);
    } else if (verb == "set") {
        component.SetParameter(1, name, number(2));
    } else if (verb == "seed") {
        component.SetSeed(1, std::stoi(words[1]));
    } else if (verb == "wear") {
        TArray<FString> garments;
        for (std::size_t index = 1; index < words.size(); ++index)
            garments.Add(words[index].c_str());
        component.Wear(1, garments);
    } else if (verb == "root") {
        const FVector travel = component.GetRootMotion(1);
        print({travel.X, travel.Y, travel.Z});
    } else if (verb == "socket") {
        const auto [turn, place] = component.GetSocket(1, name);
        print({place.X, place.Y, place.Z, turn.X, turn.Y, turn.Z, turn.W});
    } else if (verb == "record") {
        const auto& data = layers.at(std::stoi(words[1])).data[1];
        print({data.begin(), data.end()});
    } else if (verb == "late") {
        // Hands over a mesh after BeginPlay, and prints the data of the instance that no call has named.
        UInstancedStaticMeshComponent mesh;
        component.Meshes.assign(1, &mesh);
        component.SetSeed(1, 0);
        print({mesh.data[0].begin(), mesh.data[0].end()});
    } else if (verb == "unmarked") {
        // Starts again with meshes that were imported by hand, and so come in the actor's order.
        UActorComponent::owner.meshes.clear();
        for (UInstancedStaticMeshComponent& mesh : layers)
            UActorComponent::owner.meshes.Add(&(mesh = {}));
        component.Meshes.clear();
        component.BeginPlay();
    } else if (verb == "slots") {
        // Starts again with a skeletal mesh as the actor's last, and prints the mask of each of its slots.
        UMeshComponent mesh;
        mesh.slots.assign(words.begin() + 1, words.end());
        for (UMeshComponent& layer : layers)
            layer.sockets.clear();
        UActorComponent::owner.meshes.Add(&mesh);
        component.Meshes.clear();
        component.BeginPlay();
        component.SetSeed(1, 0);
        for (auto& [slot, material] : mesh.materials)
            print({material.scalars.at("HiddenLow"), material.scalars.at("HiddenHigh")});
    } else {
        throw std::invalid_argument(verb);
    }
}

} // namespace

int main(int count, char** arguments)
{
    // The actor lists another export's mesh first, and then the layers from the outside in.
    UInstancedStaticMeshComponent other;
    other.sockets = {"Boneless_other_Layer0"};
    UActorComponent::owner.meshes.Add(&other);
    InstancedMeshes layers(std::stoi(arguments[2]));
    for (std::size_t layer = layers.size(); layer-- > 0;) {
        layers[layer].sockets = {std::string("Boneless_") + arguments[1] + "_Layer" + std::to_string(layer)};
        UActorComponent::owner.meshes.Add(&layers[layer]);
    }
    findComponent(arguments[1], [&](auto component) {
        component.OnClipEvent.Broadcast = [](int32 instance, const FString& name) {
            if (instance == 1)
                std::printf("\"%s\"\n", *name);
        };
        component.BeginPlay();
        for (int index = 3; index < count; ++index) {
            std::istringstream command(arguments[index]);
            std::vector<std::string> words(std::istream_iterator<std::string>(command), {});
            std::erase(words, "try"); // A refused call only logs.
            obey(component, layers, words);
        }
    });
    return other.NumCustomDataFloats == 0 && !other.movesForRays && layers[0].movesForRays ? 0 : 1;
}
