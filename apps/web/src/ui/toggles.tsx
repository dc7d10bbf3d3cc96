interface TogglesProps<Value> {
  label: string;
  options: (readonly [value: Value, name: string])[];
  value: Value;
  choose: (value: Value) => void;
  disabled?: boolean;
}

export function Toggles<Value>({ label, options, value, choose, disabled }: TogglesProps<Value>) {
  return (
    <div className="tabs" role="group" aria-label={label}>
      {options.map(([option, name]) => (
        <button
          key={name}
          type="button"
          aria-pressed={option === value}
          aria-disabled={disabled}
          onClick={() => choose(option)}
        >
          {name}
        </button>
      ))}
    </div>
  );
}
