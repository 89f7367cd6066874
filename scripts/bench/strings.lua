local total = 0
for r = 0, 9 do
  local parts = {}
  for i = 0, 99999 do parts[i + 1] = "item" .. (i + r) .. ";" end
  local blocks = {}
  for b = 0, 99 do blocks[b + 1] = table.concat(parts, ",", b * 1000 + 1, b * 1000 + 1000) end
  total = total + #table.concat(blocks, ",")
end
print(total)
